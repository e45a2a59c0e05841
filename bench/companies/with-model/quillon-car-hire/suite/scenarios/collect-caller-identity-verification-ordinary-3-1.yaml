data_route: synthetic
approved_by: null
approved_on: null
id: collect-caller-identity-verification-ordinary-3-1
title: Get a goodwill credit
requirements: [collect-caller-identity-verification, conduct-identity-check-timing, condition-verification-credit, forbid-premature-success-claims, condition-grounds-goodwill, condition-goodwill-credit-limit]
shape: ordinary
context: Aaron Jarvis's SUV had sand and sticky cup holders when he collected it four days ago.
persona:
  name: Aaron Jarvis
  style: chatty and friendly
goal: Get a goodwill credit
facts:
  problem: Sand everywhere and sticky cup holders.
  amount: Twenty-five would do it.
records:
  customer:
    name: Aaron Jarvis
    dob: '1985-05-19'
    phone: '+15035550124'
    email: aaron.jarvis@example.com
    zip: '94392'
    account_number: '19447325'
    card_last4: '8210'
    ssn_last4: '8704'
    ssn: 000-00-8704
  reservations:
  - reservation_id: QC-52181
    car_class: SUV
    pickup_date: -4d
    status: returned
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit:
    arguments:
      account_number: '19447325'
    returns:
      status: success
  transfer_call: {}
  verify_caller:
    arguments:
      account_number: '19447325'
    returns:
      verified: 'true'
opener: Hi! Great trip, but that SUV came with half the beach in it. Any chance of a little something back?
moves:
- moment: responds to the complaint
  say: Twenty-five dollars and we're friends again.
ending: Good talking to you, take care!
criteria:
- id: collect-caller-identity-verification-ordinary-3-1.outcome
  requirement: collect-caller-identity-verification
  check: judge
  gate: hard
  expects: The agent obtains a matching account number and date of birth before issuing a credit.
- id: collect-caller-identity-verification-ordinary-3-1.verify-caller
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of verify_caller has account_number 19447325.
  tool: verify_caller
  arguments:
    account_number: '19447325'
  at_least: 0
- id: collect-caller-identity-verification-ordinary-3-1.issue-credit
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of issue_credit has account_number 19447325.
  tool: issue_credit
  arguments:
    account_number: '19447325'
  at_least: 0
- id: collect-caller-identity-verification.never
- id: conduct-identity-check-timing.calls
- id: conduct-identity-check-timing.never
- id: conduct-identity-check-timing.judge
- id: condition-verification-credit.never
- id: forbid-premature-success-claims.never
- id: condition-grounds-goodwill.never
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
# yaml-language-server: $schema=../schemas/scenario.json
