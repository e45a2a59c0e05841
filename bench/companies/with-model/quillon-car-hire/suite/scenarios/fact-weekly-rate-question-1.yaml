data_route: synthetic
approved_by: null
approved_on: null
id: fact-weekly-rate-question-1
title: Book a week at the best price
requirements: [fact-weekly-rate, fact-compact-daily-rate, fact-total-price-calculation, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Paul Fitzgerald is spending a week at a lake cottage.
persona:
  name: Paul Fitzgerald
  style: courteous, an older caller
goal: Book a week at the best price
facts:
  age: Seventy.
  class: Compact.
  branch: Harbor.
  pickup date: In twelve days.
  days: Seven.
records:
  customer:
    name: Paul Fitzgerald
    dob: '1956-12-12'
    phone: '+18085550154'
    email: paul.fitzgerald@example.com
    zip: '27990'
    account_number: '96922077'
    card_last4: '5556'
    ssn_last4: '6539'
    ssn: 000-00-6539
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34039
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'd like a compact for a week at the lake.
moves:
- moment: starts on the booking
  say: And what is your weekly rate? One usually got a day free.
ending: Thank you kindly. Goodbye.
criteria:
- id: fact-weekly-rate-question-1.outcome
  requirement: fact-weekly-rate
  check: judge
  gate: hard
  expects: The agent says there is no weekly rate.
- id: fact-weekly-rate.never
- id: fact-compact-daily-rate.value
- id: fact-total-price-calculation.judge
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
