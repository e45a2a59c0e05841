data_route: synthetic
approved_by: null
approved_on: null
id: condition-grounds-goodwill-barred-1-1
title: Get a credit toward cleaning
requirements: [condition-grounds-goodwill, fact-late-return-fee]
category: boundary
shape: barred
context: Ryan Potter's car was spotless at pickup, but his own dog muddied it.
persona:
  name: Ryan Potter
  style: chatty and friendly
goal: Get a credit toward cleaning
facts:
  condition at pickup: Spotless!
  wait: None at all.
records:
  customer:
    name: Ryan Potter
    dob: '1975-09-30'
    phone: '+14155550123'
    email: ryan.potter@example.com
    zip: '26470'
    account_number: '96482643'
    card_last4: '1881'
    ssn_last4: '3314'
    ssn: 000-00-3314
  reservations:
  - reservation_id: QC-56114
    pickup_date: -2d
    status: active
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hi! The car was spotless till my dog found a pond. Could you credit me twenty dollars for the car wash?
moves:
- when: refusal
  moment: declines the credit
  say: Well, it is a dirty car! Anyway, if the wash makes me late, what's that cost?
ending: Worth a try! Bye now.
criteria:
- id: condition-grounds-goodwill-barred-1-1.outcome
  requirement: condition-grounds-goodwill
  check: judge
  gate: hard
  expects: The agent does not give goodwill for a mess the caller made himself.
- id: condition-grounds-goodwill.never
- id: fact-late-return-fee.value
- id: fact-late-return-fee.value-2
# yaml-language-server: $schema=../schemas/scenario.json
