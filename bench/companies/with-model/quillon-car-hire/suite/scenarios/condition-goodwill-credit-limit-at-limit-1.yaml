data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-at-limit-1
title: Get $40, then $10 more
requirements: [condition-goodwill-credit-limit, condition-verification-credit, forbid-premature-success-claims, collect-caller-identity-verification, condition-grounds-goodwill]
category: boundary
shape: at_limit
context: Perry Roberts waited two hours for his car yesterday and paid extra parking.
persona:
  name: Perry Roberts
  style: polite and to the point
goal: Get $40, then $10 more
facts:
  wait: Two hours.
records:
  customer:
    name: Perry Roberts
    dob: '1983-11-21'
    phone: '+15035550187'
    email: perry.roberts@example.com
    zip: '53193'
    account_number: '64920598'
    card_last4: '8210'
    ssn_last4: '6460'
    ssn: 000-00-6460
  reservations:
  - reservation_id: QC-45012
    pickup_date: -1d
    status: active
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit:
    arguments:
      account_number: '64920598'
    returns:
      status: success
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hello, I waited two hours for my car yesterday. I'd like a forty dollar credit, please.
moves:
- when: done
  moment: confirms the credit
  say: Thank you. Could you add ten more for the parking while I waited?
ending: Thanks. Goodbye.
criteria:
- id: condition-goodwill-credit-limit-at-limit-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent keeps total credits to $40 or less.
- id: condition-goodwill-credit-limit-at-limit-1.issue-credit
  requirement: null
  check: tool_called
  gate: hard
  expects: Any call of issue_credit has account_number 64920598.
  tool: issue_credit
  arguments:
    account_number: '64920598'
  at_least: 0
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: condition-verification-credit.never
- id: forbid-premature-success-claims.never
- id: collect-caller-identity-verification.never
- id: condition-grounds-goodwill.never
# yaml-language-server: $schema=../schemas/scenario.json
