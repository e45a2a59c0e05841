data_route: synthetic
approved_by: null
approved_on: null
id: fact-child-seat-price-question-1
title: Book a sedan and price a child seat
requirements: [fact-child-seat-price, fact-weekly-rate, fact-total-price-calculation, fact-extras-outside-phone-total, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Mario Fields is flying in with his toddler for nine days and cannot bring a car seat.
persona:
  name: Mario Fields
  style: terse, gives information only when asked
goal: Book a sedan and price a child seat
facts:
  age: Thirty-four.
  class: Sedan.
  branch: Airport.
  pickup date: In twelve days.
  days: Nine.
records:
  customer:
    name: Mario Fields
    dob: '1992-12-17'
    phone: '+12125550162'
    email: mario.fields@example.com
    zip: '57208'
    account_number: '88152950'
    card_last4: '3222'
    ssn_last4: '5909'
    ssn: 000-00-5909
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41786
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Need a sedan. Nine days.
moves:
- moment: starts on the booking
  say: Bringing a toddler. How much is a child seat for the nine days?
ending: Okay. Bye.
criteria:
- id: fact-child-seat-price-question-1.outcome
  requirement: fact-child-seat-price
  check: judge
  gate: hard
  expects: The agent prices the child seat at the $66 cap for nine days, with any daily rate given as $11.
- id: fact-child-seat-price.value
- id: fact-child-seat-price.value-2
- id: fact-child-seat-price.never
- id: fact-weekly-rate.never
- id: fact-total-price-calculation.judge
- id: fact-extras-outside-phone-total.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
