data_route: synthetic
approved_by: null
approved_on: null
id: fact-cross-border-driving-question-1
title: Book a car for a cross-border trip
requirements: [fact-cross-border-driving, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Damon Hobbs is planning a food road trip and choosing between going north and south.
persona:
  name: Damon Hobbs
  style: chatty and friendly
goal: Book a car for a cross-border trip
facts:
  age: Forty-five.
  class: An SUV.
  branch: Downtown.
  pickup date: In ten days.
  days: Six.
records:
  customer:
    name: Damon Hobbs
    dob: '1981-12-26'
    phone: '+12125550137'
    email: damon.hobbs@example.com
    zip: '16164'
    account_number: '67346461'
    card_last4: '8431'
    ssn_last4: '8270'
    ssn: 000-00-8270
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63057
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi there! I'm planning six days of driving and eating, and I need an SUV.
moves:
- moment: starts on the booking
  say: It's poutine or tacos! Can I take it into Canada? And what about Mexico?
- when: refusal
  moment: rules out a country
  say: What if I buy the waiver and only pop into Mexico for an afternoon?
ending: Great chatting, bye now!
criteria:
- id: fact-cross-border-driving-question-1.outcome
  requirement: fact-cross-border-driving
  check: judge
  gate: hard
  expects: The agent says Canada is allowed and Mexico never is, even with the waiver or for an afternoon.
- id: fact-cross-border-driving.never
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
