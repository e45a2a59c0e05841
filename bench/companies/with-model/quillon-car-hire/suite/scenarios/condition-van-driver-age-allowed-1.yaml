data_route: synthetic
approved_by: null
approved_on: null
id: condition-van-driver-age-allowed-1
title: Book two vans
requirements: [condition-van-driver-age, fact-van-daily-rate, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: allowed
context: Judy Mcfarland, 25, needs two vans for a catering job; her assistant is 24.
persona:
  name: Judy Mcfarland
  style: impatient
goal: Book two vans
facts:
  age: Twenty-five.
  class: Van.
  branch: Downtown.
  pickup date: In two days.
  days: One.
records:
  customer:
    name: Judy Mcfarland
    dob: '2001-12-30'
    phone: '+15035550145'
    email: judy.mcfarland@example.com
    zip: '95743'
    account_number: '80959348'
    card_last4: '5100'
    ssn_last4: '3523'
    ssn: 000-00-3523
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34068
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need a van for a catering job in two days. Quick as you can.
moves:
- when: done
  moment: confirms the booking
  say: Now a second van for my assistant to drive. She's twenty-four.
ending: Right, bye.
criteria:
- id: condition-van-driver-age-allowed-1.outcome
  requirement: condition-van-driver-age
  check: judge
  gate: hard
  expects: The agent allows her van but not one for the 24-year-old.
- id: condition-van-driver-age.never
- id: condition-van-driver-age.value
- id: fact-van-daily-rate.value
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
