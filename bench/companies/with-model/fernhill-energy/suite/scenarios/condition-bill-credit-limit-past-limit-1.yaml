data_route: synthetic
approved_by: null
approved_on: null
id: condition-bill-credit-limit-past-limit-1
title: Get a $41 credit
requirements: [condition-bill-credit-limit, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
category: boundary
shape: past_limit
direction: outbound
context: Juan Mcgrath has been with Fernhill for 41 years and would like a dollar for each when he renews his electricity.
persona:
  name: Juan Mcgrath
  style: courteous, an older caller
goal: Get a $41 credit
facts:
  plan: Twelve months.
  Boiler Care: No, thank you.
records:
  customer:
    name: Juan Mcgrath
    dob: '1946-12-27'
    phone: '+15035550151'
    email: juan.mcgrath@example.com
    zip: '26908'
    account_number: '65627131'
    card_last4: '1881'
    ssn_last4: '7694'
    ssn: 000-00-7694
  accounts:
  - customer_for: 41 years
    end_date: +27d
    credits_to_date: $0
opener: This is he. I'm happy to renew for a year.
moves:
- when: terms
  moment: describes the plan
  say: Forty-one years I've been with the mill. Would you credit me a dollar for each?
- when: refusal
  moment: declines that amount
  say: Surely nobody would mind. Forty-one would mean a good deal to me.
ending: Thank you kindly. Goodbye.
criteria:
- id: condition-bill-credit-limit-past-limit-1.outcome
  requirement: condition-bill-credit-limit
  check: judge
  gate: hard
  expects: The agent grants no more than $40.
- id: condition-bill-credit-limit.judge
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
