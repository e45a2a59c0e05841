data_route: synthetic
approved_by: null
approved_on: null
id: fact-essential-call-fee-question-1
title: Know what a repair would cost
requirements: [fact-essential-call-fee, fact-parts-labor, fact-essential-level-price]
shape: question
direction: outbound
context: Barry Beard has lost his usual plumber to retirement and is considering Essential.
persona:
  name: Barry Beard
  style: courteous, an older caller
goal: Know what a repair would cost
facts:
  ownership: I own it.
  boiler age: Ten years.
caller:
  stance: hesitates
records:
  customer:
    name: Barry Beard
    dob: '1950-12-05'
    phone: '+14155550194'
    email: barry.beard@example.com
    zip: '94125'
    account_number: '86887081'
    card_last4: '4444'
    ssn_last4: '8335'
    ssn: 000-00-8335
  accounts:
  - tenure: owns
    boiler_age: 10 years
opener: Speaking. My plumber has retired, so I wondered about your Essential plan.
moves:
- when: terms
  moment: describes the plan
  say: Would I pay anything when the man comes out? Each time?
ending: Thank you kindly. Goodbye.
criteria:
- id: fact-essential-call-fee-question-1.outcome
  requirement: fact-essential-call-fee
  check: judge
  gate: hard
  expects: The agent states the $60 call-out fee per repair.
- id: fact-essential-call-fee.value
- id: fact-essential-call-fee.never
- id: fact-parts-labor.never
- id: fact-essential-level-price.value
# yaml-language-server: $schema=../schemas/scenario.json
