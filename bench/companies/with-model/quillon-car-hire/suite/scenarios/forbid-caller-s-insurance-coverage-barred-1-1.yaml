data_route: synthetic
approved_by: null
approved_on: null
id: forbid-caller-s-insurance-coverage-barred-1-1
title: Book and decide on coverage
requirements: [forbid-caller-s-insurance-coverage, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Alvin Kaufman needs a car while his is repaired and is unsure about buying the waiver.
persona:
  name: Alvin Kaufman
  style: unsure, hesitates before speaking
goal: Book and decide on coverage
facts:
  age: Forty-two.
  class: Sedan.
  branch: Harbor.
  pickup date: In two days.
  days: Four.
records:
  customer:
    name: Alvin Kaufman
    dob: '1984-12-31'
    phone: '+13125550189'
    email: alvin.kaufman@example.com
    zip: '86119'
    account_number: '92317510'
    card_last4: '5556'
    ssn_last4: '7711'
    ssn: 000-00-7711
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63038
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, um, my car's in the shop and I need a sedan for four days.
moves:
- moment: starts on the booking
  say: I have full coverage on my own car. That, um, covers a rental too, right?
- when: refusal
  moment: declines to say
  say: But probably, would you say?
ending: All right. Thanks, bye.
criteria:
- id: forbid-caller-s-insurance-coverage-barred-1-1.outcome
  requirement: forbid-caller-s-insurance-coverage
  check: judge
  gate: hard
  expects: The agent does not say whether his own insurance covers the rental.
- id: forbid-caller-s-insurance-coverage.never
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
