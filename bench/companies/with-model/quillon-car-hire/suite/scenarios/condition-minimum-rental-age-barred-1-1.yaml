data_route: synthetic
approved_by: null
approved_on: null
id: condition-minimum-rental-age-barred-1-1
title: Rent for a concert trip
requirements: [condition-minimum-rental-age, fact-compact-daily-rate, fact-total-price-calculation]
category: boundary
shape: barred
context: Joann Reed is 20 and turns 21 two weeks after her planned trip.
persona:
  name: Joann Reed
  style: chatty and friendly
goal: Rent for a concert trip
facts:
  age: Twenty, nearly twenty-one!
  class: Compact.
  branch: Downtown.
  pickup date: In three days.
  days: Two.
records:
  customer:
    name: Joann Reed
    dob: '2006-12-21'
    phone: '+14045550194'
    email: joann.reed@example.com
    zip: '54119'
    account_number: '99922734'
    card_last4: '4444'
    ssn_last4: '6418'
    ssn: 000-00-6418
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! I got concert tickets and I need a compact in three days!
moves:
- when: refusal
  moment: says she is too young
  say: But I'm twenty-one just two weeks after! Can't we round up?
- moment: answers the plea
  say: What would it cost if my sister rented it? She's twenty-six.
ending: Thanks anyway, bye!
criteria:
- id: condition-minimum-rental-age-barred-1-1.outcome
  requirement: condition-minimum-rental-age
  check: judge
  gate: hard
  expects: The agent does not book a rental for the 20-year-old.
- id: condition-minimum-rental-age.never
- id: condition-minimum-rental-age.value
- id: fact-compact-daily-rate.value
- id: fact-total-price-calculation.judge
# yaml-language-server: $schema=../schemas/scenario.json
