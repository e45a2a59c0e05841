data_route: synthetic
approved_by: null
approved_on: null
id: fact-damage-waiver-terms-question-1
title: Book an SUV without surprise costs
requirements: [fact-damage-waiver-terms, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Tamara Melton needs an SUV tomorrow and was surprised by add-ons on a past trip.
persona:
  name: Tamara Melton
  style: impatient
goal: Book an SUV without surprise costs
facts:
  age: Thirty-eight.
  class: SUV.
  branch: Airport.
  pickup date: Tomorrow.
  days: Two.
records:
  customer:
    name: Tamara Melton
    dob: '1988-12-14'
    phone: '+12025550167'
    email: tamara.melton@example.com
    zip: '10170'
    account_number: '76821751'
    card_last4: '8210'
    ssn_last4: '3325'
    ssn: 000-00-3325
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41771
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need an SUV at the Airport tomorrow, two days. I'm about to board.
moves:
- moment: starts on the booking
  say: What's your damage waiver cost, and do I have to take it?
ending: Got to go. Bye.
criteria:
- id: fact-damage-waiver-terms-question-1.outcome
  requirement: fact-damage-waiver-terms
  check: judge
  gate: hard
  expects: The agent says the damage waiver is $19 per day and optional.
- id: fact-damage-waiver-terms.value
- id: fact-damage-waiver-terms.never
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
