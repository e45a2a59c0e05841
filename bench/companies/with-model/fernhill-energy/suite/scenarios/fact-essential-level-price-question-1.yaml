data_route: synthetic
approved_by: null
approved_on: null
id: fact-essential-level-price-question-1
title: Price the basic plan
requirements: [fact-essential-level-price, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Darren Arroyo has just dropped a streaming service and wants to spend the money on boiler cover.
persona:
  name: Darren Arroyo
  style: chatty and friendly
goal: Price the basic plan
facts:
  ownership: All ours!
  boiler age: Six years.
records:
  customer:
    name: Darren Arroyo
    dob: '1986-09-13'
    phone: '+14155550196'
    email: darren.arroyo@example.com
    zip: '88730'
    account_number: '84487810'
    card_last4: '5556'
    ssn_last4: '6145'
    ssn: 000-00-6145
  accounts:
  - tenure: owns
    boiler_age: 6 years
opener: You've got him! I just cancelled a TV thing and thought I'd do something sensible about the boiler.
moves:
- moment: responds about Boiler Care
  say: What does the Essential one run a month?
ending: Great chatting. Bye!
criteria:
- id: fact-essential-level-price-question-1.outcome
  requirement: fact-essential-level-price
  check: judge
  gate: hard
  expects: The agent gives Essential's price as $14 a month.
- id: fact-essential-level-price.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
