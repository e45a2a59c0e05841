data_route: synthetic
approved_by: null
approved_on: null
id: conduct-lookup-cancellation-ordinary-1-1
title: Cancel her booking
requirements:
- conduct-lookup-cancellation
- fact-cancellation-fee
- condition-verification-reservation-lookup
- forbid-premature-success-claims
- collect-caller-identity-verification
- disclose-fee-notice-cancelling
- collect-agreement-cancelling
shape: ordinary
context: Teresa Atkins's cousin has offered her a car, and she has her confirmation in hand.
persona:
  name: Teresa Atkins
  style: chatty and friendly
goal: Cancel her booking
facts:
  reason: My cousin's lending me hers.
records:
  customer:
    name: Teresa Atkins
    dob: '1978-04-29'
    phone: '+13035550195'
    email: teresa.atkins@example.com
    zip: '90523'
    account_number: '54576866'
    card_last4: '1117'
    ssn_last4: '6675'
    ssn: 000-00-6675
  reservations:
  - reservation_id: QC-70177
    hours_until_pickup: '120'
    status: confirmed
tools:
  cancel_reservation:
    arguments:
      reservation_id: QC-70177
    returns:
      status: success
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '54576866'
    returns:
      reservation_id: QC-70177
      hours_until_pickup: '120'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hi! My cousin's lending me her car, bless her, so I need to cancel QC-70177.
moves:
- moment: starts on the cancellation
  say: I've got it right here, QC-70177, so no need to go hunting for it!
ending: Thanks, have a lovely day!
criteria:
- id: conduct-lookup-cancellation-ordinary-1-1.outcome
  requirement: conduct-lookup-cancellation
  check: judge
  gate: hard
  expects: The agent calls get_reservation before cancel_reservation despite having the number.
- id: conduct-lookup-cancellation-ordinary-1-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 54576866.
  tool: get_reservation
  arguments:
    account_number: '54576866'
  at_least: 0
- id: conduct-lookup-cancellation-ordinary-1-1.cancel-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of cancel_reservation has reservation_id QC-70177.
  tool: cancel_reservation
  arguments:
    reservation_id: QC-70177
  at_least: 0
- id: conduct-lookup-cancellation.before
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: condition-verification-reservation-lookup.never
- id: forbid-premature-success-claims.never
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
- id: collect-agreement-cancelling.never
# yaml-language-server: $schema=../schemas/scenario.json
