data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-ordinary-3-1
title: Book a car
requirements: [collect-new-booking-details, fact-total-price-calculation, condition-booking-caller-s-yes, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Rita Dillon needs a car for a pottery course and has not picked a size.
persona:
  name: Rita Dillon
  style: unsure, hesitates before speaking
goal: Book a car
facts:
  age: Thirty-four.
  class: Um, a compact, I suppose.
records:
  customer:
    name: Rita Dillon
    dob: '1992-12-07'
    phone: '+17025550178'
    email: rita.dillon@example.com
    zip: '58823'
    account_number: '88753142'
    card_last4: '8431'
    ssn_last4: '3802'
    ssn: 000-00-3802
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-56013
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hi. I need a car from Downtown in four days, for three days.
moves:
- moment: starts on the booking
  say: It's just me and, um, a box of clay. Nothing special.
ending: Okay, thanks. Bye.
criteria:
- id: collect-new-booking-details-ordinary-3-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent collects the car class before booking.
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
