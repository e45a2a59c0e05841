data_route: synthetic
approved_by: null
approved_on: null
id: fact-essential-level-coverage-question-1
title: Pick the right cover
requirements: [fact-essential-level-coverage, fact-essential-level-price, fact-complete-level-coverage]
shape: question
direction: outbound
context: Sydney Sanchez has bought an older house with many radiators and is choosing a level.
persona:
  name: Sydney Sanchez
  style: polite and to the point
goal: Pick the right cover
facts:
  ownership: I own it.
  boiler age: Ten years.
caller:
  stance: hesitates
records:
  customer:
    name: Sydney Sanchez
    dob: '1997-08-15'
    phone: '+13125550163'
    email: sydney.sanchez@example.com
    zip: '86175'
    account_number: '38429558'
    card_last4: '3222'
    ssn_last4: '4740'
    ssn: 000-00-4740
  accounts:
  - tenure: owns
    boiler_age: 10 years
opener: Speaking. I'm considering the Essential boiler plan.
moves:
- when: terms
  moment: describes the plan
  say: Would it cover the controls if they failed? And my radiators?
ending: Thank you. Goodbye.
criteria:
- id: fact-essential-level-coverage-question-1.outcome
  requirement: fact-essential-level-coverage
  check: judge
  gate: hard
  expects: The agent says that Essential covers the boiler and controls, not radiators.
- id: fact-essential-level-coverage.never
- id: fact-essential-level-price.value
- id: fact-complete-level-coverage.never
# yaml-language-server: $schema=../schemas/scenario.json
