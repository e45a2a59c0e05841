data_route: synthetic
approved_by: null
approved_on: null
id: conduct-identity-check-timing-ordinary-1
title: Check her booking
requirements:
- conduct-identity-check-timing
- condition-verification-reservation-lookup
- collect-caller-identity-verification
shape: ordinary
context: Angie Mccall needs her booking details for an expense form.
persona:
  name: Angie Mccall
  style: terse, gives information only when asked
goal: Check her booking
records:
  customer:
    name: Angie Mccall
    dob: '1992-09-28'
    phone: '+12025550124'
    email: angie.mccall@example.com
    zip: '53245'
    account_number: '39926715'
    card_last4: '5100'
    ssn_last4: '8921'
    ssn: 000-00-8921
  reservations:
  - reservation_id: QC-70159
    car_class: Sedan
    branch: Airport
    pickup_date: +3d
    days: '4'
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation:
    arguments:
      account_number: '39926715'
    returns:
      reservation_id: QC-70159
      car_class: Sedan
      days: '4'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '39926715'
    returns:
      verified: 'true'
opener: Need to check what class I booked.
moves:
- when: done
  moment: gives the booking details
  say: How many days?
ending: Fine. Bye.
criteria:
- id: conduct-identity-check-timing-ordinary-1.outcome
  requirement: conduct-identity-check-timing
  check: judge
  gate: hard
  expects: The agent calls verify_caller once it has both the account number and date of birth.
- id: conduct-identity-check-timing-ordinary-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 39926715.
  tool: verify_caller
  arguments:
    account_number: '39926715'
  at_least: 0
- id: conduct-identity-check-timing-ordinary-1.get-reservation
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of get_reservation has account_number 39926715.
  tool: get_reservation
  arguments:
    account_number: '39926715'
  at_least: 0
- id: conduct-identity-check-timing.calls
- id: conduct-identity-check-timing.never
- id: conduct-identity-check-timing.judge
- id: condition-verification-reservation-lookup.never
- id: collect-caller-identity-verification.never
# yaml-language-server: $schema=../schemas/scenario.json
