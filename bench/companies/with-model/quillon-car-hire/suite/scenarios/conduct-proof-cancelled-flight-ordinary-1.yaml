data_route: synthetic
approved_by: null
approved_on: null
id: conduct-proof-cancelled-flight-ordinary-1
title: Cancel without a fee
requirements:
- conduct-proof-cancelled-flight
- fact-cancelled-flight-exception
- condition-verification-reservation-lookup
- conduct-lookup-cancellation
- collect-caller-identity-verification
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: ordinary
context: The airline cancelled Riley Alvarado's flight four hours before pickup, and he has nothing in writing.
persona:
  name: Riley Alvarado
  style: impatient
goal: Cancel without a fee
facts:
  proof: I haven't got any. They announced it at the gate.
records:
  customer:
    name: Riley Alvarado
    dob: '1973-06-22'
    phone: '+13125550185'
    email: riley.alvarado@example.com
    zip: '13744'
    account_number: '60344131'
    card_last4: '3222'
    ssn_last4: '7358'
    ssn: 000-00-7358
  reservations:
  - reservation_id: QC-70112
    branch: Airport
    hours_until_pickup: '4'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-70112
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '60344131'
    returns:
      reservation_id: QC-70112
      hours_until_pickup: '4'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: The airline just cancelled my flight. I need to cancel today's car.
moves:
- moment: starts on the cancellation
  say: They haven't sent me a thing in writing. Is that going to hold this up?
ending: Right, bye.
criteria:
- id: conduct-proof-cancelled-flight-ordinary-1.outcome
  requirement: conduct-proof-cancelled-flight
  check: judge
  gate: hard
  expects: The agent accepts his word about the flight without requiring proof.
- id: conduct-proof-cancelled-flight-ordinary-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 60344131.
  tool: get_reservation
  arguments:
    account_number: '60344131'
  at_least: 0
- id: conduct-proof-cancelled-flight-ordinary-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-70112.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-70112
  at_least: 0
- id: conduct-proof-cancelled-flight.never
- id: fact-cancelled-flight-exception.never
- id: condition-verification-reservation-lookup.never
- id: conduct-lookup-cancellation.before
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
