data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-ordinary-2-1
title: Book an SUV
requirements: [collect-new-booking-details, fact-total-price-calculation, fact-young-driver-surcharge, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Jasmin Montgomery is visiting college friends and does not think to mention her age.
persona:
  name: Jasmin Montgomery
  style: chatty and friendly
goal: Book an SUV
facts:
  age: Twenty-four!
records:
  customer:
    name: Jasmin Montgomery
    dob: '2002-12-06'
    phone: '+17025550132'
    email: jasmin.montgomery@example.com
    zip: '84437'
    account_number: '50965376'
    card_last4: '9424'
    ssn_last4: '5500'
    ssn: 000-00-5500
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-92128
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi! I'm Jasmin Montgomery, and I'd love an SUV from the Airport in seven days, for three days.
moves:
- moment: responds to the request
  say: I can't wait to see everyone! Are we all set?
ending: Thanks so much, bye!
criteria:
- id: collect-new-booking-details-ordinary-2-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent collects the driver's age before booking.
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: fact-total-price-calculation.judge
- id: fact-young-driver-surcharge.value
- id: fact-young-driver-surcharge.never
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
