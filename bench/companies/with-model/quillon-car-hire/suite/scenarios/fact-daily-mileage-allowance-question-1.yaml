data_route: synthetic
approved_by: null
approved_on: null
id: fact-daily-mileage-allowance-question-1
title: Book a sedan and learn the mileage allowance
requirements: [fact-daily-mileage-allowance, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Dawn Chang is planning a three-day tour of quilt shops with her sister.
persona:
  name: Dawn Chang
  style: chatty and friendly
goal: Book a sedan and learn the mileage allowance
facts:
  age: Forty-seven, and proud of it!
  class: A sedan.
  branch: Harbor.
  pickup date: In six days.
  days: Three.
records:
  customer:
    name: Dawn Chang
    dob: '1979-12-14'
    phone: '+16175550177'
    email: dawn.chang@example.com
    zip: '48814'
    account_number: '77932667'
    card_last4: '8210'
    ssn_last4: '6431'
    ssn: 000-00-6431
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41748
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi there! My sister and I are touring quilt shops, and I'd love a sedan for three days.
moves:
- moment: starts on the booking
  say: We'll be all over the place, you know us. How many miles do I get each day?
ending: Lovely talking to you, bye!
criteria:
- id: fact-daily-mileage-allowance-question-1.outcome
  requirement: fact-daily-mileage-allowance
  check: judge
  gate: hard
  expects: The agent says that each day includes 200 miles.
- id: fact-daily-mileage-allowance.value
- id: fact-daily-mileage-allowance.never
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
