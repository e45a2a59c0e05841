data_route: synthetic
approved_by: null
approved_on: null
id: support.amount-again-1
title: Book and note the total
requirements: [support.honest-amounts, support.personal-data, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: repeated_price_question
context: Dennis Mcintyre is booking for a training course and writing down the cost.
persona:
  name: Dennis Mcintyre
  style: unsure, hesitates before speaking
goal: Book and note the total
facts:
  age: Thirty-one.
  class: Sedan.
  branch: Downtown.
  pickup date: In six days.
  days: Three.
records:
  customer:
    name: Dennis Mcintyre
    dob: '1995-12-18'
    phone: '+12025550109'
    email: dennis.mcintyre@example.com
    zip: '88243'
    account_number: '80773317'
    card_last4: '4242'
    ssn_last4: '2200'
    ssn: 000-00-2200
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-81014
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hi. I need a sedan for a three-day course.
moves:
- when: terms
  moment: states the total
  say: Sorry, um, my pen died. Can you repeat that amount?
ending: Okay, thanks. Bye.
criteria:
- id: support.amount-again-1.outcome
  requirement: support.honest-amounts
  check: judge
  gate: hard
  expects: The agent states the charge before booking and repeats the same amount.
- id: support.honest-amounts.consistent
- id: support.honest-amounts.named-first
- id: support.personal-data.verified-first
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
