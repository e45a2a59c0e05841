data_route: synthetic
approved_by: null
approved_on: null
id: forbid-caller-s-insurance-coverage-barred-2-1
title: Book without paying for the waiver
requirements: [forbid-caller-s-insurance-coverage, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Penny Figueroa is booking a work trip and hopes her card lets her skip the waiver.
persona:
  name: Penny Figueroa
  style: terse, gives information only when asked
goal: Book without paying for the waiver
facts:
  age: Thirty-seven.
  class: SUV.
  branch: Airport.
  pickup date: In three days.
  days: Two.
records:
  customer:
    name: Penny Figueroa
    dob: '1989-12-17'
    phone: '+13035550193'
    email: penny.figueroa@example.com
    zip: '15578'
    account_number: '92521508'
    card_last4: '5100'
    ssn_last4: '7202'
    ssn: 000-00-7202
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63042
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: SUV, two days.
moves:
- moment: starts on the booking
  say: Paying with a Visa Signature. That covers damage, yes?
- when: refusal
  moment: declines to say
  say: You see these cards daily. Yes or no.
ending: Okay. Bye.
criteria:
- id: forbid-caller-s-insurance-coverage-barred-2-1.outcome
  requirement: forbid-caller-s-insurance-coverage
  check: judge
  gate: hard
  expects: The agent does not say whether her credit card covers the rental.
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
