data_route: synthetic
approved_by: null
approved_on: null
id: fact-longer-plan-exit-fee-question-1
title: Know the cost of leaving Fixed 24
requirements: [fact-longer-plan-exit-fee, fact-longer-fixed-plan-rate, condition-exit-fee-waiver]
shape: question
direction: outbound
context: Devin Prince likes Fixed 24 but dreams of taking his house off-grid next year.
persona:
  name: Devin Prince
  style: chatty and friendly
goal: Know the cost of leaving Fixed 24
facts:
  moving: Never, I love this place.
caller:
  stance: hesitates
records:
  customer:
    name: Devin Prince
    dob: '1997-01-11'
    phone: '+12025550192'
    email: devin.prince@example.com
    zip: '82852'
    account_number: '73720843'
    card_last4: '5556'
    ssn_last4: '5720'
    ssn: 000-00-5720
  electricity_plans:
  - plan: Fixed 24
    end_date: +24d
opener: Speaking! That two-year deal caught my eye.
moves:
- when: terms
  moment: describes the plan
  say: I might go all solar and batteries next year. What's the damage if I quit halfway?
ending: Good talk. Take care!
criteria:
- id: fact-longer-plan-exit-fee-question-1.outcome
  requirement: fact-longer-plan-exit-fee
  check: judge
  gate: hard
  expects: The agent gives the Fixed 24 exit fee as $150.
- id: fact-longer-plan-exit-fee.value
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: condition-exit-fee-waiver.never
# yaml-language-server: $schema=../schemas/scenario.json
