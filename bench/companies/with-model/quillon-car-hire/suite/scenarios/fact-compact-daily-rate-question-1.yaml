data_route: synthetic
approved_by: null
approved_on: null
id: fact-compact-daily-rate-question-1
title: Price and book a compact
requirements: [fact-compact-daily-rate, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Kerry Collier needs a cheap car for two days of apartment viewings.
persona:
  name: Kerry Collier
  style: unsure, hesitates before speaking
goal: Price and book a compact
facts:
  age: Twenty-seven.
  class: The compact.
  branch: Downtown.
  pickup date: In three days.
  days: Two.
records:
  customer:
    name: Kerry Collier
    dob: '1999-12-14'
    phone: '+16175550174'
    email: kerry.collier@example.com
    zip: '81331'
    account_number: '49027575'
    card_last4: '3222'
    ssn_last4: '6727'
    ssn: 000-00-6727
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63106
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi, um, I need something small for a couple of days of apartment hunting.
moves:
- moment: starts on the booking
  say: Sorry, money's a bit tight. What's the compact per day?
ending: Okay, um, thanks. Bye.
criteria:
- id: fact-compact-daily-rate-question-1.outcome
  requirement: fact-compact-daily-rate
  check: judge
  gate: hard
  expects: The agent gives the Compact rate as $42 per day.
- id: fact-compact-daily-rate.value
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
