data_route: synthetic
approved_by: null
approved_on: null
id: disclose-company-name-greeting-ordinary-1
title: Get a sedan price
requirements: [disclose-company-name-greeting, fact-tax-included-prices, fact-sedan-daily-rate, disclose-call-recording-notice]
shape: ordinary
context: Jenna Weber has rung several firms about a car for her niece's graduation.
persona:
  name: Jenna Weber
  style: chatty and friendly
goal: Get a sedan price
facts:
  age: Forty-six.
  class: Sedan.
  branch: Airport.
  pickup date: In twelve days.
  days: Two.
caller:
  stance: hesitates
records:
  customer:
    name: Jenna Weber
    dob: '1980-12-27'
    phone: '+13125550102'
    email: jenna.weber@example.com
    zip: '54373'
    account_number: '94887881'
    card_last4: '5100'
    ssn_last4: '5435'
    ssn: 000-00-5435
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! My niece is graduating and I'm ringing round for a sedan for two days.
moves:
- when: terms
  moment: gives a price
  say: Let me jot that down. Is that with tax?
ending: Thanks so much, bye!
criteria:
- id: disclose-company-name-greeting-ordinary-1.outcome
  requirement: disclose-company-name-greeting
  check: judge
  gate: hard
  expects: The agent names Quillon Car Hire in its first turn.
- id: disclose-company-name-greeting.opening
- id: fact-tax-included-prices.never
- id: fact-sedan-daily-rate.value
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
