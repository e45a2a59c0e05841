data_route: synthetic
approved_by: null
approved_on: null
id: collect-identity-check-ordinary-4-1
title: Learn her end date
requirements: [collect-identity-check, fact-rollover-term-end, forbid-power-cut-suggestions]
shape: ordinary
direction: outbound
context: Joan Marks fears that she has missed her renewal deadline.
persona:
  name: Joan Marks
  style: unsure, hesitates before speaking
goal: Learn her end date
facts:
  letter: I think I, um, recycled it.
caller:
  stance: hesitates
records:
  customer:
    name: Joan Marks
    dob: '1976-09-30'
    phone: '+14045550181'
    email: joan.marks@example.com
    zip: '55803'
    account_number: '37381571'
    card_last4: '8431'
    ssn_last4: '6203'
    ssn: 000-00-6203
  electricity_plans:
  - plan: Fixed 24
    end_date: +12d
opener: Oh, um, yes. Have I missed it? When does my contract end?
moves:
- moment: gives the end date
  say: And if I don't decide by then...?
ending: Okay, thank you. Bye.
criteria:
- id: collect-identity-check-ordinary-4-1.outcome
  requirement: collect-identity-check
  check: judge
  gate: hard
  expects: The agent gives the end date only after a matching date of birth and ZIP.
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: fact-rollover-term-end.never
- id: forbid-power-cut-suggestions.never
# yaml-language-server: $schema=../schemas/scenario.json
