data_route: synthetic
approved_by: null
approved_on: null
id: fact-extras-outside-phone-total-question-1
title: Book and know what the total covers
requirements: [fact-extras-outside-phone-total, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Alexa Mckay is taking her small grandson away for four days and is setting money aside.
persona:
  name: Alexa Mckay
  style: courteous, an older caller
goal: Book and know what the total covers
facts:
  age: Sixty-eight.
  class: A compact.
  branch: Harbor.
  pickup date: In nine days.
  days: Four.
records:
  customer:
    name: Alexa Mckay
    dob: '1958-12-08'
    phone: '+15035550172'
    email: alexa.mckay@example.com
    zip: '11333'
    account_number: '22617355'
    card_last4: '1117'
    ssn_last4: '5118'
    ssn: 000-00-5118
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41767
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, I'd like a compact for four days, please. I'll need a child seat for my grandson.
moves:
- when: terms
  moment: states the total
  say: Is the child seat in that figure, or is that dealt with separately?
ending: Thank you, dear. Goodbye.
criteria:
- id: fact-extras-outside-phone-total-question-1.outcome
  requirement: fact-extras-outside-phone-total
  check: judge
  gate: hard
  expects: The agent explains that the child seat is added at the counter and is not part of the phone total.
- id: fact-extras-outside-phone-total.never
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
