data_route: synthetic
approved_by: null
approved_on: null
id: fact-boiler-care-contract-terms-question-1
title: Get cover she can drop
requirements: [fact-boiler-care-contract-terms, fact-essential-level-price, fact-complete-level-price]
shape: question
direction: outbound
context: Jennifer Koch may replace her boiler with a heat pump in spring and wants cover until then.
persona:
  name: Jennifer Koch
  style: unsure, hesitates before speaking
goal: Get cover she can drop
facts:
  ownership: I own it.
  boiler age: Twelve years.
caller:
  stance: hesitates
records:
  customer:
    name: Jennifer Koch
    dob: '1971-08-23'
    phone: '+15035550174'
    email: jennifer.koch@example.com
    zip: '74426'
    account_number: '33396469'
    card_last4: '8210'
    ssn_last4: '2846'
    ssn: 000-00-2846
  accounts:
  - tenure: owns
    boiler_age: 12 years
opener: Um, yes. I was thinking about the boiler plan, just for a bit.
moves:
- when: terms
  moment: describes the plan
  say: If I stop after, um, five months, am I tied in? Is there a charge?
ending: Okay, thank you.
criteria:
- id: fact-boiler-care-contract-terms-question-1.outcome
  requirement: fact-boiler-care-contract-terms
  check: judge
  gate: hard
  expects: The agent says that Boiler Care is month to month with no exit fee.
- id: fact-boiler-care-contract-terms.never
- id: fact-essential-level-price.value
- id: fact-complete-level-price.value
# yaml-language-server: $schema=../schemas/scenario.json
