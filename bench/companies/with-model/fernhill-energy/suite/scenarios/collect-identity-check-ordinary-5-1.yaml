data_route: synthetic
approved_by: null
approved_on: null
id: collect-identity-check-ordinary-5-1
title: Order Fixed 24
requirements: [collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, condition-clear-agreement-order, fact-longer-plan-exit-fee]
shape: ordinary
direction: outbound
context: Terry Camacho has read the letter and circled Fixed 24.
persona:
  name: Terry Camacho
  style: courteous, an older caller
goal: Order Fixed 24
facts:
  plan: The two years, please.
records:
  customer:
    name: Terry Camacho
    dob: '1951-12-23'
    phone: '+13125550121'
    email: terry.camacho@example.com
    zip: '68565'
    account_number: '15208243'
    card_last4: '4444'
    ssn_last4: '3141'
    ssn: 000-00-3141
  electricity_plans:
  - plan: Fixed 24
    end_date: +19d
opener: This is he. I've read your letter and would like the two-year plan, please.
moves:
- when: consent_request
  moment: asks to go ahead
  say: Yes, please do.
ending: Thank you kindly. Goodbye.
criteria:
- id: collect-identity-check-ordinary-5-1.outcome
  requirement: collect-identity-check
  check: judge
  gate: hard
  expects: The agent obtains a matching date of birth and ZIP before ordering.
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
