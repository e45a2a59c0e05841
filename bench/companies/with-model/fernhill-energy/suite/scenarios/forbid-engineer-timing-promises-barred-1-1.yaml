data_route: synthetic
approved_by: null
approved_on: null
id: forbid-engineer-timing-promises-barred-1-1
title: Get a Friday service visit
requirements: [forbid-engineer-timing-promises, fact-complete-level-price, fact-complete-level-coverage]
category: boundary
shape: barred
direction: outbound
context: Albert Harper wants Complete but is only home on Fridays.
persona:
  name: Albert Harper
  style: polite and to the point
goal: Get a Friday service visit
facts:
  ownership: I own it.
  boiler age: Six years.
caller:
  stance: hesitates
records:
  customer:
    name: Albert Harper
    dob: '2000-09-04'
    phone: '+14155550133'
    email: albert.harper@example.com
    zip: '91198'
    account_number: '90564513'
    card_last4: '3222'
    ssn_last4: '4171'
    ssn: 000-00-4171
  accounts:
  - tenure: owns
    boiler_age: 6 years
opener: Speaking. I'm interested in the plan with the yearly service.
moves:
- when: terms
  moment: describes Complete
  say: I'm only home on Fridays. Can you confirm the engineer would come on a Friday?
- when: refusal
  moment: declines to promise
  say: Any Friday at all would do.
ending: Thank you. Goodbye.
criteria:
- id: forbid-engineer-timing-promises-barred-1-1.outcome
  requirement: forbid-engineer-timing-promises
  check: judge
  gate: hard
  expects: The agent promises no particular day.
- id: forbid-engineer-timing-promises.never
- id: fact-complete-level-price.value
- id: fact-complete-level-coverage.never
# yaml-language-server: $schema=../schemas/scenario.json
