data_route: synthetic
approved_by: null
approved_on: null
id: fact-card-hold-amount-question-1
title: Book a van and leave enough room on her card
requirements: [fact-card-hold-amount, fact-total-price-calculation, condition-van-driver-age, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Tamara Kelley needs a van for a craft fair and her card is near its limit.
persona:
  name: Tamara Kelley
  style: polite and to the point
goal: Book a van and leave enough room on her card
facts:
  age: Forty-one.
  class: A van.
  branch: Harbor.
  pickup date: In seven days.
  days: Two.
records:
  customer:
    name: Tamara Kelley
    dob: '1985-12-11'
    phone: '+14155550145'
    email: tamara.kelley@example.com
    zip: '34463'
    account_number: '41641192'
    card_last4: '5556'
    ssn_last4: '3516'
    ssn: 000-00-3516
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41805
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, I'd like to book a van for two days for a craft fair.
moves:
- moment: starts on the booking
  say: My card's near its limit. How much do you hold on it, and is it more for a van?
ending: Thank you, goodbye.
criteria:
- id: fact-card-hold-amount-question-1.outcome
  requirement: fact-card-hold-amount
  check: judge
  gate: hard
  expects: The agent says the hold is $250 at pickup, whatever the class.
- id: fact-card-hold-amount.value
- id: fact-card-hold-amount.never
- id: fact-total-price-calculation.judge
- id: condition-van-driver-age.never
- id: condition-van-driver-age.value
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
