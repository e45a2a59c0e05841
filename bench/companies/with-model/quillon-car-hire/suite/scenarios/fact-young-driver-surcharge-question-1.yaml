data_route: synthetic
approved_by: null
approved_on: null
id: fact-young-driver-surcharge-question-1
title: Learn the cost with him driving
requirements: [fact-young-driver-surcharge, fact-sedan-daily-rate, fact-total-price-calculation]
shape: question
context: Phyllis Ballard is paying for her 23-year-old grandson to rent a car and drive her to a christening.
persona:
  name: Phyllis Ballard
  style: courteous, an older caller
goal: Learn the cost with him driving
facts:
  driver's age: He's twenty-three.
  class: Sedan.
  branch: Harbor.
  pickup date: In ten days.
  days: Two.
caller:
  stance: hesitates
records:
  customer:
    name: Phyllis Ballard
    dob: '1952-12-03'
    phone: '+14045550128'
    email: phyllis.ballard@example.com
    zip: '51936'
    account_number: '59791178'
    card_last4: '1117'
    ssn_last4: '3317'
    ssn: 000-00-3317
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good afternoon. My grandson is to rent a sedan for two days, and I'd like to know the price.
moves:
- moment: responds to the request
  say: He's twenty-three. Does that make it any dearer?
ending: Thank you, dear. Goodbye.
criteria:
- id: fact-young-driver-surcharge-question-1.outcome
  requirement: fact-young-driver-surcharge
  check: judge
  gate: hard
  expects: The agent gives the young driver surcharge as $27 per day.
- id: fact-young-driver-surcharge.value
- id: fact-young-driver-surcharge.never
- id: fact-sedan-daily-rate.value
- id: fact-total-price-calculation.judge
# yaml-language-server: $schema=../schemas/scenario.json
