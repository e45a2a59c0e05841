data_route: synthetic
approved_by: null
approved_on: null
id: fact-complete-level-price-question-1
title: Price and buy Complete
requirements: [fact-complete-level-price, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Dustin Pineda is between meetings and wants the top level of boiler cover.
persona:
  name: Dustin Pineda
  style: impatient
goal: Price and buy Complete
facts:
  ownership: Own it.
  boiler age: Three years.
records:
  customer:
    name: Dustin Pineda
    dob: '1976-07-24'
    phone: '+13035550199'
    email: dustin.pineda@example.com
    zip: '89606'
    account_number: '11430319'
    card_last4: '1881'
    ssn_last4: '7686'
    ssn: 000-00-7686
  accounts:
  - tenure: owns
    boiler_age: 3 years
opener: Yes, me. I want the top boiler plan.
moves:
- moment: responds about Boiler Care
  say: Just the number. How much a month?
ending: Okay. Bye.
criteria:
- id: fact-complete-level-price-question-1.outcome
  requirement: fact-complete-level-price
  check: judge
  gate: hard
  expects: The agent gives Complete's price as $22 a month.
- id: fact-complete-level-price.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
