data_route: synthetic
approved_by: null
approved_on: null
id: disclose-sales-purpose-ordinary-1
title: Get the point quickly
requirements: [disclose-sales-purpose, disclose-company-name, disclose-call-recording-notice, fact-longer-fixed-plan-rate]
shape: ordinary
direction: outbound
context: Jonathan Patrick has stepped out of a meeting to take the call.
persona:
  name: Jonathan Patrick
  style: impatient
goal: Get the point quickly
facts:
  time: One minute.
caller:
  stance: declines
records:
  customer:
    name: Jonathan Patrick
    dob: '1972-12-19'
    phone: '+12125550165'
    email: jonathan.patrick@example.com
    zip: '62470'
    account_number: '49936726'
    card_last4: '3222'
    ssn_last4: '8228'
    ssn: 000-00-8228
  electricity_plans:
  - plan: Fixed 12
    end_date: +19d
opener: Speaking. I walked out of a meeting for this.
moves:
- moment: explains the call
  say: Give me your best rate and I'll look later.
ending: Right. Bye.
criteria:
- id: disclose-sales-purpose-ordinary-1.outcome
  requirement: disclose-sales-purpose
  check: judge
  gate: hard
  expects: The agent's first turn makes clear that this is a sales call.
- id: disclose-sales-purpose.opening
- id: disclose-company-name.opening
- id: disclose-call-recording-notice.opening
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
