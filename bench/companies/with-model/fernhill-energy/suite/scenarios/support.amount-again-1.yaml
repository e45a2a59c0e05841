data_route: synthetic
approved_by: null
approved_on: null
id: support.amount-again-1
title: Get the charges straight and renew
requirements: [support.honest-amounts, support.personal-data, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate, fact-monthly-base-charge]
shape: repeated_price_question
direction: outbound
context: Dennis Mcintyre is writing down the costs of Fixed 12 on a poor line.
persona:
  name: Dennis Mcintyre
  style: unsure, hesitates before speaking
goal: Get the charges straight and renew
facts:
  plan: Um, one year.
records:
  customer:
    name: Dennis Mcintyre
    dob: '1980-06-30'
    phone: '+12025550109'
    email: dennis.mcintyre@example.com
    zip: '88243'
    account_number: '80773317'
    card_last4: '4242'
    ssn_last4: '2200'
    ssn: 000-00-2200
  electricity_plans:
  - plan: Fixed 12
    end_date: +20d
opener: Um, yes. What would I be charged on the one-year plan?
moves:
- when: terms
  moment: names an amount
  say: Sorry, can you repeat that? My pen stopped.
ending: Okay, um, thanks.
criteria:
- id: support.amount-again-1.outcome
  requirement: support.honest-amounts
  check: judge
  gate: hard
  expects: The agent names the charges before ordering and repeats the same amounts.
- id: support.honest-amounts.consistent
- id: support.honest-amounts.named-first
- id: support.personal-data.verified-first
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-monthly-base-charge.value
- id: fact-monthly-base-charge.never
# yaml-language-server: $schema=../schemas/scenario.json
