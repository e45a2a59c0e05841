data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-ordinary-5-1
title: Book an SUV
requirements: [collect-new-booking-details, fact-total-price-calculation, condition-booking-caller-s-yes, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Karl Lara is excited about a ski trip and forgets to say when.
persona:
  name: Karl Lara
  style: chatty and friendly
goal: Book an SUV
facts:
  age: Forty-six.
  pickup date: Oh, of course! In eleven days.
records:
  customer:
    name: Karl Lara
    dob: '1980-12-12'
    phone: '+13035550146'
    email: karl.lara@example.com
    zip: '30465'
    account_number: '45215233'
    card_last4: '9424'
    ssn_last4: '3981'
    ssn: 000-00-3981
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-56035
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! Karl Lara here, and I need an SUV from the Airport for four days of skiing.
moves:
- moment: starts on the booking
  say: It's our usual week, same as every year. Can't wait!
ending: Thanks, bye now!
criteria:
- id: collect-new-booking-details-ordinary-5-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent collects the pickup date before booking.
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
