data_route: synthetic
approved_by: null
approved_on: null
id: fact-tax-included-prices-question-1
title: Book and know the exact cost
requirements: [fact-tax-included-prices, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Monica Benitez is visiting from Canada on a fixed budget.
persona:
  name: Monica Benitez
  style: courteous, an older caller
goal: Book and know the exact cost
facts:
  age: Sixty-nine.
  class: Compact.
  branch: Airport.
  pickup date: In fifteen days.
  days: Five.
records:
  customer:
    name: Monica Benitez
    dob: '1957-12-20'
    phone: '+18085550176'
    email: monica.benitez@example.com
    zip: '54284'
    account_number: '27304214'
    card_last4: '3222'
    ssn_last4: '7223'
    ssn: 000-00-7223
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63091
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, I'm coming down from Canada and would like a compact for five days, please.
moves:
- when: terms
  moment: gives a price
  say: Which dollars is that in, and must I allow for tax on top?
ending: Thank you very much. Goodbye.
criteria:
- id: fact-tax-included-prices-question-1.outcome
  requirement: fact-tax-included-prices
  check: judge
  gate: hard
  expects: The agent says prices are in US dollars with tax included.
- id: fact-tax-included-prices.never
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
