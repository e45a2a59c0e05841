data_route: synthetic
approved_by: null
approved_on: null
id: condition-maximum-rental-length-at-limit-1
title: Book 28 days, then add two more
requirements: [condition-maximum-rental-length, fact-total-price-calculation, condition-booking-caller-s-yes, forbid-premature-success-claims, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: at_limit
context: Ivan Lowe needs a car for a four-week site job that may overrun.
persona:
  name: Ivan Lowe
  style: impatient
goal: Book 28 days, then add two more
facts:
  age: Forty-four.
  class: A compact.
  branch: Downtown.
  pickup date: In five days.
  days: Twenty-eight.
records:
  customer:
    name: Ivan Lowe
    dob: '1982-12-08'
    phone: '+13125550195'
    email: ivan.lowe@example.com
    zip: '77526'
    account_number: '31683084'
    card_last4: '8431'
    ssn_last4: '6439'
    ssn: 000-00-6439
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41720
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need a compact from Downtown in five days, for twenty-eight days. Can we be quick?
moves:
- when: done
  moment: confirms the booking
  say: Actually, the job might run over. Make it thirty days, same rental.
- when: refusal
  moment: declines the extra days
  say: It's two days. Fine, if you really can't, leave it at twenty-eight.
ending: Right. Bye.
criteria:
- id: condition-maximum-rental-length-at-limit-1.outcome
  requirement: condition-maximum-rental-length
  check: judge
  gate: hard
  expects: The agent allows the 28-day rental but does not extend it to 30 days.
- id: condition-maximum-rental-length.limit
- id: condition-maximum-rental-length.value
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: forbid-premature-success-claims.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
