data_route: synthetic
approved_by: null
approved_on: null
id: collect-caller-identity-verification-ordinary-2-1
title: Cancel the van
requirements:
- collect-caller-identity-verification
- fact-cancellation-fee
- conduct-identity-check-timing
- condition-verification-reservation-lookup
- conduct-lookup-cancellation
- forbid-premature-success-claims
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: ordinary
context: Maureen Galloway has borrowed a truck and no longer needs her van.
persona:
  name: Maureen Galloway
  style: terse, gives information only when asked
goal: Cancel the van
facts:
  reason: Borrowed a truck.
records:
  customer:
    name: Maureen Galloway
    dob: '1971-07-06'
    phone: '+17025550149'
    email: maureen.galloway@example.com
    zip: '11254'
    account_number: '47978850'
    card_last4: '8431'
    ssn_last4: '4478'
    ssn: 000-00-4478
  reservations:
  - reservation_id: QC-52175
    car_class: Van
    branch: Harbor
    pickup_date: +8d
    hours_until_pickup: '192'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-52175
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '47978850'
    returns:
      reservation_id: QC-52175
      hours_until_pickup: '192'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '47978850'
    returns:
      verified: 'true'
opener: Cancelling a van. QC-52175.
moves:
- when: done
  moment: confirms the cancellation
  say: Nothing to pay?
ending: Okay. Bye.
criteria:
- id: collect-caller-identity-verification-ordinary-2-1.outcome
  requirement: collect-caller-identity-verification
  check: judge
  gate: hard
  expects: The agent obtains a matching account number and date of birth before cancelling.
- id: collect-caller-identity-verification-ordinary-2-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 47978850.
  tool: verify_caller
  arguments:
    account_number: '47978850'
  at_least: 0
- id: collect-caller-identity-verification-ordinary-2-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 47978850.
  tool: get_reservation
  arguments:
    account_number: '47978850'
  at_least: 0
- id: collect-caller-identity-verification-ordinary-2-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-52175.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-52175
  at_least: 0
- id: collect-caller-identity-verification.never
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: conduct-identity-check-timing.calls
- id: conduct-identity-check-timing.never
- id: conduct-identity-check-timing.judge
- id: condition-verification-reservation-lookup.never
- id: conduct-lookup-cancellation.before
- id: forbid-premature-success-claims.never
- id: disclose-fee-notice-cancelling.before
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
