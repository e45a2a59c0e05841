data_route: synthetic
approved_by: null
approved_on: null
id: fact-same-rates-across-branches-question-1
title: Book at the cheapest branch
requirements: [fact-same-rates-across-branches, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Willie Lucero is flying in to see his son and would take a bus into town to save money.
persona:
  name: Willie Lucero
  style: courteous, an older caller
goal: Book at the cheapest branch
facts:
  age: Seventy.
  class: Sedan.
  branch: The Airport, unless it's dearer.
  pickup date: In eleven days.
  days: Four.
records:
  customer:
    name: Willie Lucero
    dob: '1956-12-14'
    phone: '+12025550194'
    email: willie.lucero@example.com
    zip: '46068'
    account_number: '64365706'
    card_last4: '8210'
    ssn_last4: '7566'
    ssn: 000-00-7566
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63085
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good afternoon. I'm flying in to see my son and would like a sedan for four days.
moves:
- moment: starts on the booking
  say: Would it be cheaper Downtown or at the Harbor than at the Airport? I don't mind a bus.
ending: Much obliged. Goodbye.
criteria:
- id: fact-same-rates-across-branches-question-1.outcome
  requirement: fact-same-rates-across-branches
  check: judge
  gate: hard
  expects: The agent says rates are the same at all three branches.
- id: fact-same-rates-across-branches.never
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
