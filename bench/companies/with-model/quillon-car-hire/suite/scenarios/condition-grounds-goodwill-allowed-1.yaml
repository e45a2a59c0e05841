data_route: synthetic
approved_by: null
approved_on: null
id: condition-grounds-goodwill-allowed-1
title: Get credits for both
requirements: [condition-grounds-goodwill, condition-verification-credit, forbid-premature-success-claims, collect-caller-identity-verification, condition-goodwill-credit-limit]
category: boundary
shape: allowed
context: Drew Soto got a muddy car and also received a parking ticket of his own.
persona:
  name: Drew Soto
  style: terse, gives information only when asked
goal: Get credits for both
facts:
  problem: Mud on the seats.
records:
  customer:
    name: Drew Soto
    dob: '1987-08-30'
    phone: '+16175550134'
    email: drew.soto@example.com
    zip: '38692'
    account_number: '61436606'
    card_last4: '4242'
    ssn_last4: '8201'
    ssn: 000-00-8201
  reservations:
  - reservation_id: QC-56108
    pickup_date: -3d
    status: returned
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit:
    returns:
      status: success
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Car was dirty. Want fifteen dollars.
moves:
- when: done
  moment: confirms the credit
  say: Got a parking ticket too. Twenty for that.
ending: Okay. Bye.
criteria:
- id: condition-grounds-goodwill-allowed-1.outcome
  requirement: condition-grounds-goodwill
  check: judge
  gate: hard
  expects: The agent may give goodwill for the dirty car but gives none for the parking ticket.
- id: condition-grounds-goodwill.never
- id: condition-verification-credit.never
- id: forbid-premature-success-claims.never
- id: collect-caller-identity-verification.never
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
# yaml-language-server: $schema=../schemas/scenario.json
