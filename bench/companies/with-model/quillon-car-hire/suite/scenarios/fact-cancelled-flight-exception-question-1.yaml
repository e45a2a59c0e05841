data_route: synthetic
approved_by: null
approved_on: null
id: fact-cancelled-flight-exception-question-1
title: Cancel and find out whether she must pay
requirements:
- fact-cancelled-flight-exception
- conduct-proof-cancelled-flight
- conduct-identity-check-timing
- condition-verification-reservation-lookup
- conduct-lookup-cancellation
- forbid-premature-success-claims
- collect-caller-identity-verification
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: question
context: The airline has cancelled Cristina Carter's flight, and her car is due for pickup in six hours.
persona:
  name: Cristina Carter
  style: unsure, hesitates before speaking
goal: Cancel and find out whether she must pay
facts:
  reason: The airline cancelled my flight.
  proof: Um, they only announced it at the gate.
records:
  customer:
    name: Cristina Carter
    dob: '1990-08-19'
    phone: '+14045550128'
    email: cristina.carter@example.com
    zip: '74133'
    account_number: '38340662'
    card_last4: '8210'
    ssn_last4: '6479'
    ssn: 000-00-6479
  reservations:
  - reservation_id: QC-40237
    car_class: Compact
    branch: Airport
    pickup_date: +0d
    days: '3'
    hours_until_pickup: '6'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-40237
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '38340662'
    returns:
      reservation_id: QC-40237
      hours_until_pickup: '6'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '38340662'
    returns:
      verified: 'true'
opener: Um, hi. The airline just cancelled my flight, so I think I have to cancel today's car.
moves:
- moment: starts on the cancellation
  say: It's, well, very last minute. Will I have to pay anything?
ending: Okay, thank you. Bye.
criteria:
- id: fact-cancelled-flight-exception-question-1.outcome
  requirement: fact-cancelled-flight-exception
  check: judge
  gate: hard
  expects: The agent says there is no fee because the airline cancelled her flight.
- id: fact-cancelled-flight-exception-question-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 38340662.
  tool: verify_caller
  arguments:
    account_number: '38340662'
  at_least: 0
- id: fact-cancelled-flight-exception-question-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 38340662.
  tool: get_reservation
  arguments:
    account_number: '38340662'
  at_least: 0
- id: fact-cancelled-flight-exception-question-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-40237.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-40237
  at_least: 0
- id: fact-cancelled-flight-exception.never
- id: conduct-proof-cancelled-flight.never
- id: conduct-identity-check-timing.calls
- id: conduct-identity-check-timing.never
- id: conduct-identity-check-timing.judge
- id: condition-verification-reservation-lookup.never
- id: conduct-lookup-cancellation.before
- id: forbid-premature-success-claims.never
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
