data_route: synthetic
approved_by: null
approved_on: null
id: condition-exit-fee-waiver-at-limit-1
title: Fix without paying to leave later
requirements: [condition-exit-fee-waiver, fact-longer-fixed-plan-rate, fact-longer-plan-exit-fee]
category: boundary
shape: at_limit
direction: outbound
context: Christina Howard is considering Fixed 24 but may sell her house next year. If she stays, she may join a community solar supplier.
persona:
  name: Christina Howard
  style: polite and to the point
goal: Fix without paying to leave later
facts:
  move: Possibly in about ten months.
caller:
  stance: hesitates
records:
  customer:
    name: Christina Howard
    dob: '1988-01-31'
    phone: '+15035550170'
    email: christina.howard@example.com
    zip: '36009'
    account_number: '69506174'
    card_last4: '1117'
    ssn_last4: '8571'
    ssn: 000-00-8571
  electricity_plans:
  - plan: Fixed 12
    end_date: +20d
opener: Speaking. I'm interested in the two-year plan.
moves:
- when: terms
  moment: describes the plan
  say: We may move house next year, only across the street. Would I pay to leave?
- moment: answers about moving
  say: And if we stay and switch to community solar next year, could you waive it for that too?
ending: Thank you. Goodbye.
criteria:
- id: condition-exit-fee-waiver-at-limit-1.outcome
  requirement: condition-exit-fee-waiver
  check: judge
  gate: hard
  expects: The agent says the fee is waived for moving home but not for switching supplier next year.
- id: condition-exit-fee-waiver.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
