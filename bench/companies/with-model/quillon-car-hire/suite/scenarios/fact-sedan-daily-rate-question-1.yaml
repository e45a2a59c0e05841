data_route: synthetic
approved_by: null
approved_on: null
id: fact-sedan-daily-rate-question-1
title: Price and book a sedan
requirements: [fact-sedan-daily-rate, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Todd Mata is showing his in-laws around for three days.
persona:
  name: Todd Mata
  style: chatty and friendly
goal: Price and book a sedan
facts:
  age: Thirty-nine.
  class: Sedan.
  branch: Downtown.
  pickup date: In five days.
  days: Three.
records:
  customer:
    name: Todd Mata
    dob: '1987-12-17'
    phone: '+18085550156'
    email: todd.mata@example.com
    zip: '22592'
    account_number: '18983986'
    card_last4: '1111'
    ssn_last4: '2166'
    ssn: 000-00-2166
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34011
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! The in-laws are coming and they won't fit in my pickup, so I need a sedan.
moves:
- moment: starts on the booking
  say: What does a sedan run per day?
ending: Thanks, wish me luck!
criteria:
- id: fact-sedan-daily-rate-question-1.outcome
  requirement: fact-sedan-daily-rate
  check: judge
  gate: hard
  expects: The agent gives the Sedan rate as $55 per day.
- id: fact-sedan-daily-rate.value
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
