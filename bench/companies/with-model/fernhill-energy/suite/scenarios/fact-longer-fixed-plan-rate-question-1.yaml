data_route: synthetic
approved_by: null
approved_on: null
id: fact-longer-fixed-plan-rate-question-1
title: Get the two-year rate and renew
requirements: [fact-longer-fixed-plan-rate, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-longer-plan-exit-fee]
shape: question
direction: outbound
context: Kerry Camacho has set up a woodshop and wants a steady rate for two years.
persona:
  name: Kerry Camacho
  style: chatty and friendly
goal: Get the two-year rate and renew
facts:
  plan: Two years.
records:
  customer:
    name: Kerry Camacho
    dob: '1998-05-08'
    phone: '+13035550122'
    email: kerry.camacho@example.com
    zip: '21592'
    account_number: '83691656'
    card_last4: '3222'
    ssn_last4: '7998'
    ssn: 000-00-7998
  electricity_plans:
  - plan: Fixed 12
    end_date: +23d
opener: Speaking! Let me shut off the saw. What's the rate if I lock in two years?
moves:
- when: terms
  moment: gives the rate
  say: Is that with the tax in?
ending: Good stuff. Bye now!
criteria:
- id: fact-longer-fixed-plan-rate-question-1.outcome
  requirement: fact-longer-fixed-plan-rate
  check: judge
  gate: hard
  expects: The agent gives 13.6 cents per kWh, tax included.
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
