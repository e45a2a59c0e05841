data_route: synthetic
approved_by: null
approved_on: null
id: disclose-total-price-booking-ordinary-1
title: Book a compact
requirements: [disclose-total-price-booking, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-card-hold-notice]
shape: ordinary
context: Brenda Wade is going to a bridge tournament and does not ask the price.
persona:
  name: Brenda Wade
  style: courteous, an older caller
goal: Book a compact
facts:
  age: Seventy-two.
  branch: Harbor.
  pickup date: In five days.
records:
  customer:
    name: Brenda Wade
    dob: '1954-12-04'
    phone: '+17025550111'
    email: brenda.wade@example.com
    zip: '23736'
    account_number: '53580543'
    card_last4: '4444'
    ssn_last4: '6671'
    ssn: 000-00-6671
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-56041
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'd like a compact for three days for a bridge tournament.
moves:
- moment: starts on the booking
  say: Do go ahead once you have what you need, dear.
ending: Thank you. Goodbye.
criteria:
- id: disclose-total-price-booking-ordinary-1.outcome
  requirement: disclose-total-price-booking
  check: judge
  gate: hard
  expects: The agent states the $126 total before booking.
- id: disclose-total-price-booking.before
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
