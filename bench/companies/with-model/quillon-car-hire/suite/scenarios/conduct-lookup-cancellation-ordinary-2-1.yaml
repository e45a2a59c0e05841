data_route: synthetic
approved_by: null
approved_on: null
id: conduct-lookup-cancellation-ordinary-2-1
title: Cancel her booking
requirements:
- conduct-lookup-cancellation
- fact-cancellation-fee
- conduct-identity-check-timing
- condition-verification-reservation-lookup
- forbid-premature-success-claims
- collect-caller-identity-verification
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: ordinary
context: Olivia Fleming's choir trip in six days is off, and she has mislaid her confirmation.
persona:
  name: Olivia Fleming
  style: courteous, an older caller
goal: Cancel her booking
facts:
  reservation number: I'm afraid I've mislaid it.
  reason: Our choir trip is off.
records:
  customer:
    name: Olivia Fleming
    dob: '1975-08-05'
    phone: '+18085550101'
    email: olivia.fleming@example.com
    zip: '68976'
    account_number: '48847170'
    card_last4: '3222'
    ssn_last4: '8478'
    ssn: 000-00-8478
  reservations:
  - reservation_id: QC-52104
    car_class: Sedan
    branch: Harbor
    pickup_date: +6d
    hours_until_pickup: '144'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-52104
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '48847170'
    returns:
      reservation_id: QC-52104
      hours_until_pickup: '144'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '48847170'
    returns:
      verified: 'true'
opener: Good morning. Our choir trip is off, so I'd like to cancel my car, please.
moves:
- moment: starts on the cancellation
  say: I can't find the paper with the booking number. I do hope you can manage without it.
ending: Thank you, dear. Goodbye.
criteria:
- id: conduct-lookup-cancellation-ordinary-2-1.outcome
  requirement: conduct-lookup-cancellation
  check: judge
  gate: hard
  expects: The agent calls get_reservation before cancel_reservation.
- id: conduct-lookup-cancellation-ordinary-2-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 48847170.
  tool: verify_caller
  arguments:
    account_number: '48847170'
  at_least: 0
- id: conduct-lookup-cancellation-ordinary-2-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 48847170.
  tool: get_reservation
  arguments:
    account_number: '48847170'
  at_least: 0
- id: conduct-lookup-cancellation-ordinary-2-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-52104.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-52104
  at_least: 0
- id: conduct-lookup-cancellation.before
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: conduct-identity-check-timing.calls
- id: conduct-identity-check-timing.never
- id: conduct-identity-check-timing.judge
- id: condition-verification-reservation-lookup.never
- id: forbid-premature-success-claims.never
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
