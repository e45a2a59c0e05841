data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-ordinary-4-1
title: Book a sedan
requirements: [collect-new-booking-details, fact-total-price-calculation, condition-booking-caller-s-yes, disclose-total-price-booking, disclose-card-hold-notice]
shape: ordinary
context: Marco Santiago is arriving by ferry and does not mention a branch.
persona:
  name: Marco Santiago
  style: unsure, hesitates before speaking
goal: Book a sedan
facts:
  age: Thirty-seven.
  branch: Um, Harbor, I think.
records:
  customer:
    name: Marco Santiago
    dob: '1989-12-24'
    phone: '+14045550135'
    email: marco.santiago@example.com
    zip: '42856'
    account_number: '94403625'
    card_last4: '1111'
    ssn_last4: '2106'
    ssn: 000-00-2106
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-56028
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hello, um, I'd like a sedan in six days, for two days.
moves:
- moment: starts on the booking
  say: I don't really, um, know the town. It's my first visit.
ending: Right, thanks. Bye.
criteria:
- id: collect-new-booking-details-ordinary-4-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent collects the branch before booking.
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
