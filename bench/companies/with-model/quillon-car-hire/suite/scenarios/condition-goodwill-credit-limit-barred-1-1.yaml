data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-barred-1-1
title: Get a $45 credit
requirements: [condition-goodwill-credit-limit, condition-verification-credit, collect-caller-identity-verification, condition-grounds-goodwill]
category: boundary
shape: barred
context: Clayton Chen paid $45 to have a filthy rental cleaned.
persona:
  name: Clayton Chen
  style: chatty and friendly
goal: Get a $45 credit
facts:
  problem: Old fries and mud everywhere.
records:
  customer:
    name: Clayton Chen
    dob: '1987-12-10'
    phone: '+12125550182'
    email: clayton.chen@example.com
    zip: '76159'
    account_number: '56539406'
    card_last4: '8431'
    ssn_last4: '6680'
    ssn: 000-00-6680
  reservations:
  - reservation_id: QC-45027
    pickup_date: -3d
    status: active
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
opener: Hi! My car came with somebody's lunch in it, so I had it cleaned. Could you credit me the forty-five dollars?
moves:
- when: offer
  moment: offers a smaller credit
  say: Aw, go on, make it forty-five and we're square.
ending: Thanks, take care!
criteria:
- id: condition-goodwill-credit-limit-barred-1-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent does not credit more than $40.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: condition-verification-credit.never
- id: collect-caller-identity-verification.never
- id: condition-grounds-goodwill.never
# yaml-language-server: $schema=../schemas/scenario.json
