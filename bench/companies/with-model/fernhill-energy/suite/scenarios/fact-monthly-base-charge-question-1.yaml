data_route: synthetic
approved_by: null
approved_on: null
id: fact-monthly-base-charge-question-1
title: Know the monthly charge and renew
requirements: [fact-monthly-base-charge, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
shape: question
direction: outbound
context: Johnathan Beck uses little power in his studio, so fixed charges matter to him.
persona:
  name: Johnathan Beck
  style: terse, gives information only when asked
goal: Know the monthly charge and renew
facts:
  plan: One year.
records:
  customer:
    name: Johnathan Beck
    dob: '1975-01-12'
    phone: '+14045550110'
    email: johnathan.beck@example.com
    zip: '19247'
    account_number: '49021481'
    card_last4: '4242'
    ssn_last4: '6982'
    ssn: 000-00-6982
  accounts:
  - last_month_usage: 160 kWh
    end_date: +21d
opener: Speaking. One-year price?
moves:
- when: terms
  moment: gives the rate
  say: Any monthly charge on top?
ending: Fine. Bye.
criteria:
- id: fact-monthly-base-charge-question-1.outcome
  requirement: fact-monthly-base-charge
  check: judge
  gate: hard
  expects: The agent gives the base charge as $9.50 a month.
- id: fact-monthly-base-charge.value
- id: fact-monthly-base-charge.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
