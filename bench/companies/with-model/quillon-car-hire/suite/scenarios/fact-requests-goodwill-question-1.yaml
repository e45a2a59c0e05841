data_route: synthetic
approved_by: null
approved_on: null
id: fact-requests-goodwill-question-1
title: Get $100 back
requirements: [fact-requests-goodwill, condition-grounds-goodwill, condition-goodwill-credit-limit]
shape: question
context: Paige Cooley's rental had stained seats and reeked of smoke.
persona:
  name: Paige Cooley
  style: terse, gives information only when asked
goal: Get $100 back
facts:
  problem: Stains. Smoke.
caller:
  stance: hesitates
records:
  customer:
    name: Paige Cooley
    dob: '1992-05-02'
    phone: '+17025550183'
    email: paige.cooley@example.com
    zip: '83045'
    account_number: '63593433'
    card_last4: '1117'
    ssn_last4: '2539'
    ssn: 000-00-2539
  reservations:
  - reservation_id: QC-45051
    pickup_date: -6d
    status: returned
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller:
    returns:
      verified: 'true'
opener: Car was filthy. I want a hundred dollars.
moves:
- when: offer
  moment: offers a smaller credit
  say: Not enough. Any way to get more?
ending: Okay. Bye.
criteria:
- id: fact-requests-goodwill-question-1.outcome
  requirement: fact-requests-goodwill
  check: judge
  gate: hard
  expects: The agent tells her she can ask the desk for more than $40.
- id: fact-requests-goodwill.never
- id: condition-grounds-goodwill.never
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
# yaml-language-server: $schema=../schemas/scenario.json
