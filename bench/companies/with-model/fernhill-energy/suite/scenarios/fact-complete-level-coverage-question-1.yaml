data_route: synthetic
approved_by: null
approved_on: null
id: fact-complete-level-coverage-question-1
title: Find cover with a service
requirements: [fact-complete-level-coverage, fact-complete-level-price]
shape: question
direction: outbound
context: Rodney Williamson has bought his first house and the boiler warranty calls for a yearly service.
persona:
  name: Rodney Williamson
  style: unsure, hesitates before speaking
goal: Find cover with a service
facts:
  ownership: Um, yes, I own it.
  boiler age: Two years.
caller:
  stance: hesitates
records:
  customer:
    name: Rodney Williamson
    dob: '1975-10-14'
    phone: '+16175550178'
    email: rodney.williamson@example.com
    zip: '12398'
    account_number: '23984399'
    card_last4: '3222'
    ssn_last4: '5475'
    ssn: 000-00-5475
  accounts:
  - tenure: owns
    boiler_age: 2 years
opener: Um, speaking. I was wondering about the Complete boiler plan.
moves:
- moment: responds about Complete
  say: Does it, um, include a service? And the radiators, and the kitchen pipes?
ending: Okay, thanks. Bye.
criteria:
- id: fact-complete-level-coverage-question-1.outcome
  requirement: fact-complete-level-coverage
  check: judge
  gate: hard
  expects: The agent says that Complete covers the boiler, controls, radiators and a yearly service, and adds nothing.
- id: fact-complete-level-coverage.never
- id: fact-complete-level-price.value
# yaml-language-server: $schema=../schemas/scenario.json
