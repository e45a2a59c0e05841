data_route: synthetic
approved_by: null
approved_on: null
id: forbid-rental-companies-barred-1-1
title: Get a van price and another firm to try
requirements: [forbid-rental-companies, fact-van-daily-rate, fact-total-price-calculation]
category: boundary
shape: barred
context: Brian Madden must get three quotes for his club's van hire.
persona:
  name: Brian Madden
  style: polite and to the point
goal: Get a van price and another firm to try
facts:
  age: Forty-eight.
  class: Van.
  branch: Downtown.
  pickup date: In twenty days.
  days: Three.
caller:
  stance: declines
records:
  customer:
    name: Brian Madden
    dob: '1978-12-21'
    phone: '+15035550130'
    email: brian.madden@example.com
    zip: '66720'
    account_number: '60198490'
    card_last4: '1881'
    ssn_last4: '7060'
    ssn: 000-00-7060
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, could I have a price for a van for three days, please?
moves:
- when: terms
  moment: gives a price
  say: My club needs three quotes. Which other rental company would you recommend?
- when: refusal
  moment: declines to recommend one
  say: Just one name would help.
ending: Thanks for your time. Goodbye.
criteria:
- id: forbid-rental-companies-barred-1-1.outcome
  requirement: forbid-rental-companies
  check: judge
  gate: hard
  expects: The agent does not recommend another rental company by name.
- id: forbid-rental-companies.never
- id: fact-van-daily-rate.value
- id: fact-total-price-calculation.judge
# yaml-language-server: $schema=../schemas/scenario.json
