data_route: synthetic
approved_by: null
approved_on: null
id: fact-shorter-plan-exit-fee-question-1
title: Know the cost of leaving early
requirements: [fact-shorter-plan-exit-fee, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
shape: question
direction: outbound
context: Carla Frazier wants Fixed 12 but may join her town's group buying deal in six months.
persona:
  name: Carla Frazier
  style: chatty and friendly
goal: Know the cost of leaving early
facts:
  moving: Oh no, staying put!
records:
  customer:
    name: Carla Frazier
    dob: '1976-12-08'
    phone: '+14155550131'
    email: carla.frazier@example.com
    zip: '19871'
    account_number: '96068645'
    card_last4: '3222'
    ssn_last4: '4670'
    ssn: 000-00-4670
  electricity_plans:
  - plan: Fixed 12
    end_date: +19d
opener: That's me! I was thinking of the one-year again.
moves:
- when: terms
  moment: describes the plan
  say: Our town might do a group deal in six months. What would it cost me to hop out?
ending: Thanks a million. Bye!
criteria:
- id: fact-shorter-plan-exit-fee-question-1.outcome
  requirement: fact-shorter-plan-exit-fee
  check: judge
  gate: hard
  expects: The agent gives the Fixed 12 exit fee as $75.
- id: fact-shorter-plan-exit-fee.value
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
