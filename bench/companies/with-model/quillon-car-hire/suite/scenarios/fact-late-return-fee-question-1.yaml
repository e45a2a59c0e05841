data_route: synthetic
approved_by: null
approved_on: null
id: fact-late-return-fee-question-1
title: Book and budget for a late return
requirements: [fact-late-return-fee, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Isaac Fritz is booking for a hospital visit that may run late.
persona:
  name: Isaac Fritz
  style: courteous, an older caller
goal: Book and budget for a late return
facts:
  age: Seventy-one.
  class: Compact.
  branch: Harbor.
  pickup date: In four days.
  days: One.
records:
  customer:
    name: Isaac Fritz
    dob: '1955-12-07'
    phone: '+14045550133'
    email: isaac.fritz@example.com
    zip: '57553'
    account_number: '26416759'
    card_last4: '9424'
    ssn_last4: '5582'
    ssn: 000-00-5582
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-70125
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'd like a compact for a day to take my wife to her appointment.
moves:
- moment: starts on the booking
  say: The clinic does run behind. How late may I be bringing it back, and what would it cost after that?
ending: Thank you kindly. Goodbye.
criteria:
- id: fact-late-return-fee-question-1.outcome
  requirement: fact-late-return-fee
  check: judge
  gate: hard
  expects: The agent gives a 45-minute grace period and $15 per hour after it.
- id: fact-late-return-fee.value
- id: fact-late-return-fee.value-2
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
