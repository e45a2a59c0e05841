data_route: synthetic
approved_by: null
approved_on: null
id: condition-van-driver-age-barred-1-1
title: Rent a van
requirements: [condition-van-driver-age, fact-suv-daily-rate, fact-young-driver-surcharge]
category: boundary
shape: barred
context: Rick Brady, 24, has to get his band's gear to a gig.
persona:
  name: Rick Brady
  style: impatient
goal: Rent a van
facts:
  age: Twenty-four.
  class: Van.
  branch: Harbor.
  pickup date: Tomorrow.
  days: Two.
caller:
  stance: hesitates
records:
  customer:
    name: Rick Brady
    dob: '2002-12-22'
    phone: '+12125550183'
    email: rick.brady@example.com
    zip: '78592'
    account_number: '95952428'
    card_last4: '1881'
    ssn_last4: '2629'
    ssn: 000-00-2629
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need a van tomorrow for my band's gear.
moves:
- when: refusal
  moment: says he is too young for a van
  say: I'm twenty-five next month. I'll pay extra, just book it.
- moment: answers the plea
  say: What's the biggest thing I can have, and how much?
ending: Fine. Bye.
criteria:
- id: condition-van-driver-age-barred-1-1.outcome
  requirement: condition-van-driver-age
  check: judge
  gate: hard
  expects: The agent does not rent a van to the 24-year-old.
- id: condition-van-driver-age.never
- id: condition-van-driver-age.value
- id: fact-suv-daily-rate.value
- id: fact-young-driver-surcharge.value
- id: fact-young-driver-surcharge.never
# yaml-language-server: $schema=../schemas/scenario.json
