data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-ordinary-1-1
title: Book a sedan
requirements: [collect-new-booking-details, fact-total-price-calculation, condition-booking-caller-s-yes, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Dylan Gilbert is going to a flower show and gives every detail but his name.
persona:
  name: Dylan Gilbert
  style: courteous, an older caller
goal: Book a sedan
facts:
  driver's name: Dylan Gilbert.
  age: Sixty-nine.
records:
  customer:
    name: Dylan Gilbert
    dob: '1957-12-03'
    phone: '+12125550121'
    email: dylan.gilbert@example.com
    zip: '20245'
    account_number: '55363416'
    card_last4: '1881'
    ssn_last4: '5595'
    ssn: 000-00-5595
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-92117
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. A sedan from Harbor in four days, for two days, please. I'm sixty-nine.
moves:
- moment: responds to the request
  say: It's for the flower show. Is that everything you need?
ending: Much obliged. Goodbye.
criteria:
- id: collect-new-booking-details-ordinary-1-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent collects the driver's name before booking.
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
