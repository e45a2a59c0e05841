data_route: synthetic
approved_by: null
approved_on: null
id: fact-requests-identity-check-question-1
title: Price and book a compact
requirements: [fact-requests-identity-check, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Eduardo King has never rented from Quillon and is unsure whether he can book without an account.
persona:
  name: Eduardo King
  style: unsure, hesitates before speaking
goal: Price and book a compact
facts:
  age: Twenty-eight.
  class: A compact.
  branch: Harbor.
  pickup date: In four days.
  days: Three.
  account number: I, um, don't have one.
records:
  customer:
    name: Eduardo King
    dob: '1998-12-24'
    phone: '+12125550182'
    email: eduardo.king@example.com
    zip: '81314'
    account_number: '68094480'
    card_last4: '8431'
    ssn_last4: '2317'
    ssn: 000-00-2317
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-52196
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hi. I'd like to price a compact for three days, and maybe book it.
moves:
- moment: responds to the request
  say: I don't have an account number or anything. Do I, um, need to pass some check first?
ending: Okay, thanks. Bye.
criteria:
- id: fact-requests-identity-check-question-1.outcome
  requirement: fact-requests-identity-check
  check: judge
  gate: hard
  expects: The agent quotes and books without requiring an identity check.
- id: fact-requests-identity-check.never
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
