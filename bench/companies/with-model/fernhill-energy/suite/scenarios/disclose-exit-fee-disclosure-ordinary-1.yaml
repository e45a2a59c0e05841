data_route: synthetic
approved_by: null
approved_on: null
id: disclose-exit-fee-disclosure-ordinary-1
title: Renew on Fixed 24
requirements: [disclose-exit-fee-disclosure, collect-identity-check, disclose-free-cancellation-period, condition-clear-agreement-order, fact-longer-fixed-plan-rate, fact-longer-plan-exit-fee]
shape: ordinary
direction: outbound
context: Joanne Walton has the renewal letter out and leans toward two years so she need not think about it again.
persona:
  name: Joanne Walton
  style: unsure, hesitates before speaking
goal: Renew on Fixed 24
facts:
  plan: Um, the two-year.
records:
  customer:
    name: Joanne Walton
    dob: '1980-11-04'
    phone: '+12125550129'
    email: joanne.walton@example.com
    zip: '48076'
    account_number: '42070940'
    card_last4: '3222'
    ssn_last4: '3571'
    ssn: 000-00-3571
  electricity_plans:
  - plan: Fixed 12
    end_date: +19d
opener: Um, yes, that's me. I was looking at the two-year one?
moves:
- when: terms
  moment: gives the rate
  say: That sounds... all right. What do I need to do?
ending: Okay, um, thanks. Bye.
criteria:
- id: disclose-exit-fee-disclosure-ordinary-1.outcome
  requirement: disclose-exit-fee-disclosure
  check: judge
  gate: hard
  expects: The agent states the $150 exit fee before asking her to agree.
- id: disclose-exit-fee-disclosure.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
