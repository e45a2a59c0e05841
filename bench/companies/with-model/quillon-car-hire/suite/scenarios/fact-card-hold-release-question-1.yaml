data_route: synthetic
approved_by: null
approved_on: null
id: fact-card-hold-release-question-1
title: Book a compact without losing a deposit
requirements: [fact-card-hold-release, fact-total-price-calculation, fact-card-hold-amount, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Kelsey Gaines lives on a pension and needs a car while hers is repaired.
persona:
  name: Kelsey Gaines
  style: courteous, an older caller
goal: Book a compact without losing a deposit
facts:
  age: Seventy-four.
  class: A compact.
  branch: Downtown.
  pickup date: In three days.
  days: Five.
records:
  customer:
    name: Kelsey Gaines
    dob: '1952-12-27'
    phone: '+13125550192'
    email: kelsey.gaines@example.com
    zip: '44457'
    account_number: '34123797'
    card_last4: '3222'
    ssn_last4: '6124'
    ssn: 000-00-6124
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41819
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good afternoon. My car is going into the garage, and I'd like a compact for five days.
moves:
- when: terms
  moment: mentions the total or the card hold
  say: I'm on a pension, you see. The deposit on my card, is that actually charged, and when do I see it again?
ending: Thank you for your time. Goodbye.
criteria:
- id: fact-card-hold-release-question-1.outcome
  requirement: fact-card-hold-release
  check: judge
  gate: hard
  expects: The agent explains that it is a hold rather than a charge, released by the counter when the car comes back.
- id: fact-card-hold-release.never
- id: fact-total-price-calculation.judge
- id: fact-card-hold-amount.value
- id: fact-card-hold-amount.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
