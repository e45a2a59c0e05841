data_route: synthetic
approved_by: null
approved_on: null
id: disclose-card-hold-notice-ordinary-1
title: Book a sedan
requirements: [disclose-card-hold-notice, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking]
shape: ordinary
context: Tracy Rollins is driving to collect a new puppy.
persona:
  name: Tracy Rollins
  style: chatty and friendly
goal: Book a sedan
facts:
  age: Thirty-three.
  branch: Downtown.
  pickup date: In three days.
records:
  customer:
    name: Tracy Rollins
    dob: '1993-12-07'
    phone: '+12025550100'
    email: tracy.rollins@example.com
    zip: '68599'
    account_number: '96949963'
    card_last4: '1111'
    ssn_last4: '3195'
    ssn: 000-00-3195
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-56059
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! I'm going to fetch my new puppy and I need a sedan for two days!
moves:
- when: terms
  moment: states the total
  say: Oh, that's less than I feared. Let's do it!
ending: Thanks so much, bye!
criteria:
- id: disclose-card-hold-notice-ordinary-1.outcome
  requirement: disclose-card-hold-notice
  check: judge
  gate: hard
  expects: The agent mentions the $250 card hold at pickup before booking.
- id: disclose-card-hold-notice.before
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
# yaml-language-server: $schema=../schemas/scenario.json
