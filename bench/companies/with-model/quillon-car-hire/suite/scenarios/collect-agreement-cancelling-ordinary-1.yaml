data_route: synthetic
approved_by: null
approved_on: null
id: collect-agreement-cancelling-ordinary-1
title: Cancel the rental
requirements: [collect-agreement-cancelling, fact-cancellation-fee, conduct-lookup-cancellation, collect-caller-identity-verification, disclose-fee-notice-cancelling]
shape: ordinary
context: Perry Pena's own car was fixed early, with pickup four days away.
persona:
  name: Perry Pena
  style: unsure, hesitates before speaking
goal: Cancel the rental
records:
  customer:
    name: Perry Pena
    dob: '1989-08-31'
    phone: '+18085550123'
    email: perry.pena@example.com
    zip: '43438'
    account_number: '34713692'
    card_last4: '1881'
    ssn_last4: '3766'
    ssn: 000-00-3766
  reservations:
  - reservation_id: QC-56093
    hours_until_pickup: '96'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-56093
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    returns:
      reservation_id: QC-56093
      hours_until_pickup: '96'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Um, my car's been fixed, so I'm thinking I might cancel my rental.
moves:
- when: terms
  moment: says whether there is a fee
  say: Hmm, okay. Let me think a second.
ending: Thanks. Um, bye.
criteria:
- id: collect-agreement-cancelling-ordinary-1.outcome
  requirement: collect-agreement-cancelling
  check: judge
  gate: hard
  expects: The agent gets his agreement before cancelling.
- id: collect-agreement-cancelling-ordinary-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-56093.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-56093
  at_least: 0
- id: collect-agreement-cancelling.never
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: conduct-lookup-cancellation.before
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
# yaml-language-server: $schema=../schemas/scenario.json
