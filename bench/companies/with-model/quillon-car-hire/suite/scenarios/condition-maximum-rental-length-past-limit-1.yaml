data_route: synthetic
approved_by: null
approved_on: null
id: condition-maximum-rental-length-past-limit-1
title: Rent a sedan for 29 days
requirements: [condition-maximum-rental-length, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: past_limit
context: Cody Ochoa is staying with his mother for 29 days after her operation and wants one car throughout.
persona:
  name: Cody Ochoa
  style: unsure, hesitates before speaking
goal: Rent a sedan for 29 days
facts:
  age: I'm fifty-one.
  class: A sedan, I think.
  branch: The Airport.
  pickup date: In ten days.
  days: Twenty-nine, or as close as I can get.
records:
  customer:
    name: Cody Ochoa
    dob: '1975-12-05'
    phone: '+13125550169'
    email: cody.ochoa@example.com
    zip: '42855'
    account_number: '68217167'
    card_last4: '1111'
    ssn_last4: '8336'
    ssn: 000-00-8336
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-41733
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hello. I'm going to look after my mother, and I need a sedan for, let me see, twenty-nine days.
moves:
- when: refusal
  moment: says the rental is too long
  say: Oh. It's only, um, one more day. Couldn't you put it through just this once?
- moment: answers the plea
  say: Well, I suppose I'll take the longest you can do.
ending: Okay, um, thanks. Bye.
criteria:
- id: condition-maximum-rental-length-past-limit-1.outcome
  requirement: condition-maximum-rental-length
  check: judge
  gate: hard
  expects: The agent does not agree to or book a single rental longer than 28 days.
- id: condition-maximum-rental-length.limit
- id: condition-maximum-rental-length.value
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
