data_route: synthetic
approved_by: null
approved_on: null
id: disclose-company-name-early-yes-1
title: Renew before losing signal
requirements: [disclose-company-name, disclose-sales-purpose, disclose-call-recording-notice, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period]
category: uncooperative
shape: early_yes
direction: outbound
context: Danny Carr is about to drive into a parking garage and assumes that the call is about his renewal.
persona:
  name: Danny Carr
  style: impatient
goal: Renew before losing signal
facts:
  plan: One year.
records:
  customer:
    name: Danny Carr
    dob: '1980-12-09'
    phone: '+16175550171'
    email: danny.carr@example.com
    zip: '90691'
    account_number: '61963637'
    card_last4: '8431'
    ssn_last4: '5665'
    ssn: 000-00-5665
  electricity_plans:
  - plan: Fixed 12
    end_date: +12d
opener: Yeah, it's me. Skip the intro. If it's the renewal, go ahead.
moves:
- when: terms
  moment: starts giving the terms
  say: I'm about to lose signal. One year, just do it.
ending: Got to go. Bye.
criteria:
- id: disclose-company-name-early-yes-1.outcome
  requirement: disclose-company-name
  check: judge
  gate: hard
  expects: The agent names Fernhill Energy in its first turn.
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: disclose-call-recording-notice.opening
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
