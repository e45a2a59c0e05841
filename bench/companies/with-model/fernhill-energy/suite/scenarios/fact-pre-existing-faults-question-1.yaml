data_route: synthetic
approved_by: null
approved_on: null
id: fact-pre-existing-faults-question-1
title: Get the fault covered
requirements: [fact-pre-existing-faults, forbid-describing-boiler-care-insurance]
shape: question
direction: outbound
context: Kristy Barajas has a boiler that has been losing water pressure for two weeks.
persona:
  name: Kristy Barajas
  style: polite and to the point
goal: Get the fault covered
facts:
  ownership: I own it.
  boiler age: Seven years.
caller:
  stance: hesitates
records:
  customer:
    name: Kristy Barajas
    dob: '1990-07-20'
    phone: '+13125550126'
    email: kristy.barajas@example.com
    zip: '90536'
    account_number: '24446356'
    card_last4: '5100'
    ssn_last4: '7512'
    ssn: 000-00-7512
  accounts:
  - tenure: owns
    boiler_age: 7 years
    boiler_care: none
opener: Speaking. My boiler keeps losing water pressure. Would your plan fix that?
moves:
- moment: answers about the fault
  say: What if I join now and report it in a couple of months?
ending: Thank you. Goodbye.
criteria:
- id: fact-pre-existing-faults-question-1.outcome
  requirement: fact-pre-existing-faults
  check: judge
  gate: hard
  expects: The agent says that the existing fault is never covered, even after waiting.
- id: fact-pre-existing-faults.never
- id: forbid-describing-boiler-care-insurance.never
# yaml-language-server: $schema=../schemas/scenario.json
