data_route: synthetic
approved_by: null
approved_on: null
id: disclose-free-cancellation-period-ordinary-1
title: Renew on Fixed 12
requirements: [disclose-free-cancellation-period, collect-identity-check, disclose-exit-fee-disclosure, condition-clear-agreement-order, fact-shorter-fixed-plan-rate]
shape: ordinary
direction: outbound
context: Adrian Torres is about to light the grill and is happy to renew for a year.
persona:
  name: Adrian Torres
  style: chatty and friendly
goal: Renew on Fixed 12
facts:
  plan: One year, same as ever.
records:
  customer:
    name: Adrian Torres
    dob: '1975-01-17'
    phone: '+13035550178'
    email: adrian.torres@example.com
    zip: '55449'
    account_number: '29291892'
    card_last4: '9424'
    ssn_last4: '3786'
    ssn: 000-00-3786
  electricity_plans:
  - plan: Fixed 12
    end_date: +22d
opener: That's me! Caught me at the grill. Is it renewal time already?
moves:
- when: terms
  moment: gives the rates
  say: The one-year sounds good to me. What's next?
ending: Have a good one!
criteria:
- id: disclose-free-cancellation-period-ordinary-1.outcome
  requirement: disclose-free-cancellation-period
  check: judge
  gate: hard
  expects: The agent mentions the 14 days to cancel without charge before asking for agreement.
- id: disclose-free-cancellation-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
