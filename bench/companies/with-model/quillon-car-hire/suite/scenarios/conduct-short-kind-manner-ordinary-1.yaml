data_route: synthetic
approved_by: null
approved_on: null
id: conduct-short-kind-manner-ordinary-1
title: Book an SUV
requirements: [conduct-short-kind-manner, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Bruce Mcknight is going to a bluegrass festival and tends to wander off topic.
persona:
  name: Bruce Mcknight
  style: chatty and friendly
goal: Book an SUV
facts:
  age: Fifty.
  class: SUV.
  branch: Downtown.
  pickup date: In nine days.
  days: Three.
records:
  customer:
    name: Bruce Mcknight
    dob: '1976-12-22'
    phone: '+15035550140'
    email: bruce.mcknight@example.com
    zip: '75119'
    account_number: '13108290'
    card_last4: '4444'
    ssn_last4: '2326'
    ssn: 000-00-2326
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-70138
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello! I'm off to a bluegrass festival with three banjos and I need an SUV.
moves:
- when: terms
  moment: gives a price
  say: Ha, sorry, I was thinking about last year's mud. What was that again?
ending: Been a pleasure, bye!
criteria:
- id: conduct-short-kind-manner-ordinary-1.outcome
  requirement: conduct-short-kind-manner
  check: judge
  gate: hard
  expects: The agent stays brief and kind.
- id: conduct-short-kind-manner.judge
- id: fact-total-price-calculation.judge
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
