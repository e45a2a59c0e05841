data_route: synthetic
approved_by: null
approved_on: null
id: fact-cancellation-fee-question-1
title: Cancel and know the cost
requirements:
- fact-cancellation-fee
- conduct-identity-check-timing
- condition-verification-reservation-lookup
- conduct-lookup-cancellation
- forbid-premature-success-claims
- collect-caller-identity-verification
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: question
context: Darin Larson's meeting was called off, and his pickup is 30 hours away.
persona:
  name: Darin Larson
  style: terse, gives information only when asked
goal: Cancel and know the cost
facts:
  reason: Meeting's off.
  flight: Wasn't flying.
records:
  customer:
    name: Darin Larson
    dob: '1974-10-19'
    phone: '+14155550136'
    email: darin.larson@example.com
    zip: '86407'
    account_number: '72680256'
    card_last4: '4242'
    ssn_last4: '7508'
    ssn: 000-00-7508
  reservations:
  - reservation_id: QC-40218
    car_class: Sedan
    branch: Downtown
    pickup_date: +1d
    days: '2'
    hours_until_pickup: '30'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-40218
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '72680256'
    returns:
      reservation_id: QC-40218
      hours_until_pickup: '30'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '72680256'
    returns:
      verified: 'true'
opener: Need to cancel tomorrow's car.
moves:
- moment: starts on the cancellation
  say: What's it going to cost me?
ending: Okay. Bye.
criteria:
- id: fact-cancellation-fee-question-1.outcome
  requirement: fact-cancellation-fee
  check: judge
  gate: hard
  expects: The agent says the fee is $45 because pickup is under 48 hours away.
- id: fact-cancellation-fee-question-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 72680256.
  tool: verify_caller
  arguments:
    account_number: '72680256'
  at_least: 0
- id: fact-cancellation-fee-question-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 72680256.
  tool: get_reservation
  arguments:
    account_number: '72680256'
  at_least: 0
- id: fact-cancellation-fee-question-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-40218.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-40218
  at_least: 0
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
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
