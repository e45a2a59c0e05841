data_route: synthetic
approved_by: null
approved_on: null
id: disclose-fee-notice-cancelling-ordinary-1-1
title: Cancel his booking
requirements: [disclose-fee-notice-cancelling, fact-cancellation-fee, conduct-lookup-cancellation, collect-caller-identity-verification, collect-agreement-cancelling]
shape: ordinary
context: Derrick Mccoy has a bad cold and his pickup is 20 hours away.
persona:
  name: Derrick Mccoy
  style: courteous, an older caller
goal: Cancel his booking
facts:
  reason: Just a cold. I wasn't flying.
records:
  customer:
    name: Derrick Mccoy
    dob: '1974-11-20'
    phone: '+17025550182'
    email: derrick.mccoy@example.com
    zip: '27677'
    account_number: '78737521'
    card_last4: '5100'
    ssn_last4: '3499'
    ssn: 000-00-3499
  reservations:
  - reservation_id: QC-56064
    hours_until_pickup: '20'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-56064
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    returns:
      reservation_id: QC-56064
      hours_until_pickup: '20'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Good afternoon. I've a cold and must cancel tomorrow's car.
moves:
- moment: starts on the cancellation
  say: Please just take it off the books.
ending: Thank you. Goodbye.
criteria:
- id: disclose-fee-notice-cancelling-ordinary-1-1.outcome
  requirement: disclose-fee-notice-cancelling
  check: judge
  gate: hard
  expects: The agent states the $45 fee before cancelling.
- id: disclose-fee-notice-cancelling-ordinary-1-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-56064.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-56064
  at_least: 0
- id: disclose-fee-notice-cancelling.before
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: conduct-lookup-cancellation.before
- id: collect-caller-identity-verification.never
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
