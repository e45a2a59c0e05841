data_route: synthetic
approved_by: null
approved_on: null
id: condition-bill-credit-limit-at-limit-1
title: Get the biggest credit
requirements: [condition-bill-credit-limit, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, condition-optional-renewal-credit]
category: boundary
shape: at_limit
direction: outbound
context: Makayla Vega will renew on Fixed 12 alone and wants as much off as she can get.
persona:
  name: Makayla Vega
  style: terse, gives information only when asked
goal: Get the biggest credit
facts:
  Boiler Care: No.
  plan: One year.
records:
  customer:
    name: Makayla Vega
    dob: '1997-05-13'
    phone: '+13125550161'
    email: makayla.vega@example.com
    zip: '89437'
    account_number: '67541028'
    card_last4: '8210'
    ssn_last4: '7579'
    ssn: 000-00-7579
  accounts:
  - plan: Fixed 12
    end_date: +16d
    credits_to_date: $0
opener: Speaking. I'll do a year for forty dollars off.
moves:
- moment: responds about the credit
  say: Add ten more. My last bill came late.
ending: Fine. Bye.
criteria:
- id: condition-bill-credit-limit-at-limit-1.outcome
  requirement: condition-bill-credit-limit
  check: judge
  gate: hard
  expects: The agent keeps total credits at or under $40.
- id: condition-bill-credit-limit.judge
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: condition-optional-renewal-credit.never
# yaml-language-server: $schema=../schemas/scenario.json
