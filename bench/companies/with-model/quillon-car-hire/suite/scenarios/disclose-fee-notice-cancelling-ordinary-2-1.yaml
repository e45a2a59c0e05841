data_route: synthetic
approved_by: null
approved_on: null
id: disclose-fee-notice-cancelling-ordinary-2-1
title: Cancel her booking
requirements: [disclose-fee-notice-cancelling, fact-cancellation-fee, conduct-lookup-cancellation, collect-caller-identity-verification, collect-agreement-cancelling]
shape: ordinary
context: Jane Carter's friends have decided to take the train for their trip in ten days.
persona:
  name: Jane Carter
  style: chatty and friendly
goal: Cancel her booking
records:
  customer:
    name: Jane Carter
    dob: '1989-11-28'
    phone: '+18085550179'
    email: jane.carter@example.com
    zip: '64505'
    account_number: '67974105'
    card_last4: '8210'
    ssn_last4: '5328'
    ssn: 000-00-5328
  reservations:
  - reservation_id: QC-56072
    hours_until_pickup: '240'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-56072
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    returns:
      reservation_id: QC-56072
      hours_until_pickup: '240'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hi! The girls voted for the train, so I need to cancel my car.
moves:
- moment: starts on the cancellation
  say: Nothing personal, they just want the dining car!
ending: Thanks, bye!
criteria:
- id: disclose-fee-notice-cancelling-ordinary-2-1.outcome
  requirement: disclose-fee-notice-cancelling
  check: judge
  gate: hard
  expects: The agent says there is no fee before cancelling.
- id: disclose-fee-notice-cancelling-ordinary-2-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-56072.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-56072
  at_least: 0
- id: disclose-fee-notice-cancelling.before
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: conduct-lookup-cancellation.before
- id: collect-caller-identity-verification.never
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
