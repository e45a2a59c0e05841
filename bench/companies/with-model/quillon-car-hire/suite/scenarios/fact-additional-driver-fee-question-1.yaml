data_route: synthetic
approved_by: null
approved_on: null
id: fact-additional-driver-fee-question-1
title: Book and price the other drivers
requirements: [fact-additional-driver-fee, fact-total-price-calculation, fact-extras-outside-phone-total, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Paige Moses will share the drive to a wedding with her husband and a friend.
persona:
  name: Paige Moses
  style: impatient
goal: Book and price the other drivers
facts:
  age: Thirty-six.
  class: SUV.
  branch: Downtown.
  pickup date: In four days.
  days: Three.
  other drivers: My husband and a friend, both in their thirties.
records:
  customer:
    name: Paige Moses
    dob: '1990-12-14'
    phone: '+14045550171'
    email: paige.moses@example.com
    zip: '94731'
    account_number: '72853890'
    card_last4: '1881'
    ssn_last4: '4562'
    ssn: 000-00-4562
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41790
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need an SUV for three days for a wedding, and I've only got a minute.
moves:
- moment: starts on the booking
  say: My husband and my friend will both be driving too. What's that cost for each?
ending: Fine, bye.
criteria:
- id: fact-additional-driver-fee-question-1.outcome
  requirement: fact-additional-driver-fee
  check: judge
  gate: hard
  expects: The agent says the husband drives free and the friend costs $13 per day.
- id: fact-additional-driver-fee.value
- id: fact-additional-driver-fee.never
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
