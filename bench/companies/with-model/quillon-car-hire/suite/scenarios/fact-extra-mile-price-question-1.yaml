data_route: synthetic
approved_by: null
approved_on: null
id: fact-extra-mile-price-question-1
title: Book a car and budget for the distance
requirements: [fact-extra-mile-price, fact-total-price-calculation, fact-daily-mileage-allowance, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Thomas Novak is driving about 550 miles over two days for a reunion.
persona:
  name: Thomas Novak
  style: courteous, an older caller
goal: Book a car and budget for the distance
facts:
  age: Seventy-two.
  class: A sedan, please.
  branch: Downtown.
  pickup date: In eight days.
  days: Two days.
records:
  customer:
    name: Thomas Novak
    dob: '1954-12-17'
    phone: '+12125550110'
    email: thomas.novak@example.com
    zip: '50077'
    account_number: '44423175'
    card_last4: '5100'
    ssn_last4: '7555'
    ssn: 000-00-7555
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41752
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'd like a sedan for two days to get to my old ship's reunion.
moves:
- moment: starts on the booking
  say: It's about 550 miles there and back. If I go over the allowance, what would each mile cost me?
ending: Thank you kindly. Goodbye.
criteria:
- id: fact-extra-mile-price-question-1.outcome
  requirement: fact-extra-mile-price
  check: judge
  gate: hard
  expects: The agent says extra miles cost 30 cents each.
- id: fact-extra-mile-price.value
- id: fact-total-price-calculation.judge
- id: fact-daily-mileage-allowance.value
- id: fact-daily-mileage-allowance.never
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
