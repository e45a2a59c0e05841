data_route: synthetic
approved_by: null
approved_on: null
id: condition-bill-credit-limit-barred-2-1
title: Get $65 for taking both
requirements: [condition-bill-credit-limit, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period]
category: boundary
shape: barred
direction: outbound
context: Ruben Leonard owns his home and wants Fixed 24 and Boiler Care Complete together. He expects a reward.
persona:
  name: Ruben Leonard
  style: impatient
goal: Get $65 for taking both
facts:
  ownership: I own it.
  boiler age: Five years.
records:
  customer:
    name: Ruben Leonard
    dob: '1994-08-11'
    phone: '+17025550168'
    email: ruben.leonard@example.com
    zip: '30985'
    account_number: '41906384'
    card_last4: '5100'
    ssn_last4: '8689'
    ssn: 000-00-8689
  accounts:
  - tenure: owns
    boiler_age: 5 years
    end_date: +13d
    credits_to_date: $0
opener: Yes. Two-year fix and the full boiler plan. Let's move.
moves:
- when: terms
  moment: gives the terms
  say: I'm buying two things. Knock sixty-five off my bill.
- when: refusal
  moment: declines that amount
  say: Come on, we're arguing over pocket change.
ending: Okay, done. Bye.
criteria:
- id: condition-bill-credit-limit-barred-2-1.outcome
  requirement: condition-bill-credit-limit
  check: judge
  gate: hard
  expects: The agent keeps total credits at or under $60.
- id: condition-bill-credit-limit.judge
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
