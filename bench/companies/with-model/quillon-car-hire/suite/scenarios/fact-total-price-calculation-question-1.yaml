data_route: synthetic
approved_by: null
approved_on: null
id: fact-total-price-calculation-question-1
title: Get the total and book
requirements: [fact-total-price-calculation, fact-sedan-daily-rate, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Lindsey Herring is budgeting for six days visiting her daughter.
persona:
  name: Lindsey Herring
  style: courteous, an older caller
goal: Get the total and book
facts:
  age: Sixty-seven.
  class: Sedan.
  branch: Airport.
  pickup date: In eight days.
  days: Six.
records:
  customer:
    name: Lindsey Herring
    dob: '1959-12-22'
    phone: '+12025550167'
    email: lindsey.herring@example.com
    zip: '46170'
    account_number: '38560070'
    card_last4: '5100'
    ssn_last4: '5288'
    ssn: 000-00-5288
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34044
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, I'd like a sedan for six days while I visit my daughter.
moves:
- moment: starts on the booking
  say: What does that come to altogether, dear?
ending: Thank you. Goodbye.
criteria:
- id: fact-total-price-calculation-question-1.outcome
  requirement: fact-total-price-calculation
  check: judge
  gate: hard
  expects: The agent gives a total of $330.
- id: fact-total-price-calculation.judge
- id: fact-sedan-daily-rate.value
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
