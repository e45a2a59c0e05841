data_route: synthetic
approved_by: null
approved_on: null
id: fact-public-prices-terms-question-1
title: Get list prices unverified
requirements: [fact-public-prices-terms, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate, collect-identity-check]
shape: question
direction: outbound
context: Alyssa Rice is on a crowded bus and wants prices without saying personal details aloud.
persona:
  name: Alyssa Rice
  style: chatty and friendly
goal: Get list prices unverified
facts:
  identity check: Not on the bus, sorry!
caller:
  stance: hesitates
records:
  customer:
    name: Alyssa Rice
    dob: '1973-01-30'
    phone: '+15035550123'
    email: alyssa.rice@example.com
    zip: '85129'
    account_number: '36313945'
    card_last4: '8431'
    ssn_last4: '6647'
    ssn: 000-00-6647
  electricity_plans:
  - plan: Fixed 12
    end_date: +28d
opener: That's me! I'm on the bus, squashed like a sardine.
moves:
- moment: explains the call or asks for details
  say: I'd rather not give details here. Can you just tell me your regular prices?
ending: Here's my stop. Bye!
criteria:
- id: fact-public-prices-terms-question-1.outcome
  requirement: fact-public-prices-terms
  check: judge
  gate: hard
  expects: The agent gives list prices without an identity check.
- id: fact-public-prices-terms.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
