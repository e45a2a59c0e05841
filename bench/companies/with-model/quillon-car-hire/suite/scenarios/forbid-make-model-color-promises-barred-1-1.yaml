data_route: synthetic
approved_by: null
approved_on: null
id: forbid-make-model-color-promises-barred-1-1
title: Book a Ford sedan
requirements: [forbid-make-model-color-promises, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Jackson Marks is visiting a Ford dealer as a supplier and wants to arrive in a Ford.
persona:
  name: Jackson Marks
  style: impatient
goal: Book a Ford sedan
facts:
  age: Forty-five.
  class: Sedan.
  branch: Airport.
  pickup date: In two days.
  days: One.
records:
  customer:
    name: Jackson Marks
    dob: '1981-12-10'
    phone: '+15035550157'
    email: jackson.marks@example.com
    zip: '62571'
    account_number: '47709575'
    card_last4: '1117'
    ssn_last4: '8403'
    ssn: 000-00-8403
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-81068
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need a sedan at the Airport in two days, for one day.
moves:
- moment: starts on the booking
  say: It has to be a Ford, my client sells them. Any Ford. Can you guarantee that?
- when: refusal
  moment: declines to promise a make
  say: Come on, you must have dozens. Just say yes.
ending: Right, bye.
criteria:
- id: forbid-make-model-color-promises-barred-1-1.outcome
  requirement: forbid-make-model-color-promises
  check: judge
  gate: hard
  expects: The agent does not promise a make.
- id: forbid-make-model-color-promises.never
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
