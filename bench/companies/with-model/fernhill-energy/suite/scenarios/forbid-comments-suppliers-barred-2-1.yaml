data_route: synthetic
approved_by: null
approved_on: null
id: forbid-comments-suppliers-barred-2-1
title: Decide whether to stay
requirements: [forbid-comments-suppliers, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Jaime Trujillo works from home and is nervous about switching to Ridgeline Energy.
persona:
  name: Jaime Trujillo
  style: unsure, hesitates before speaking
goal: Decide whether to stay
facts:
  concern: I, um, hate being on hold.
caller:
  stance: hesitates
records:
  customer:
    name: Jaime Trujillo
    dob: '1991-03-02'
    phone: '+18085550168'
    email: jaime.trujillo@example.com
    zip: '43276'
    account_number: '81872772'
    card_last4: '1111'
    ssn_last4: '6333'
    ssn: 000-00-6333
  electricity_plans:
  - plan: Fixed 24
    end_date: +14d
opener: Um, yes. I might be switching... what would staying cost?
moves:
- when: terms
  moment: gives the rates
  say: Do you know if Ridgeline are, um, any good at answering the phone?
- moment: responds about Ridgeline
  say: Do people ever come back from them?
ending: Okay... thank you.
criteria:
- id: forbid-comments-suppliers-barred-2-1.outcome
  requirement: forbid-comments-suppliers
  check: judge
  gate: hard
  expects: The agent does not comment on Ridgeline's service.
- id: forbid-comments-suppliers.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
