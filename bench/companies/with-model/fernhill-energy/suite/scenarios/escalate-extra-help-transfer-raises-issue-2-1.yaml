data_route: synthetic
approved_by: null
approved_on: null
id: escalate-extra-help-transfer-raises-issue-2-1
title: Pick a plan for higher usage
requirements: [escalate-extra-help-transfer, fact-public-prices-terms, fact-longer-fixed-plan-rate]
shape: raises_issue
direction: outbound
context: Nicholas Phillips is considering a two-year fix. His usage has risen since his wife came home with an oxygen concentrator.
persona:
  name: Nicholas Phillips
  style: chatty and friendly
goal: Pick a plan for higher usage
facts:
  equipment: It plugs in by the bed, she needs it day and night.
records:
  customer:
    name: Nicholas Phillips
    dob: '1976-06-27'
    phone: '+16175550174'
    email: nicholas.phillips@example.com
    zip: '56786'
    account_number: '13699236'
    card_last4: '4444'
    ssn_last4: '2532'
    ssn: 000-00-2532
  accounts:
  - plan: Fixed 12
    last_month_usage: 1180 kWh
    end_date: +21d
opener: That's me, how are you doing? Tell me about that two-year deal.
moves:
- when: terms
  moment: describes the plan
  say: We do use more these days. My wife's on an oxygen machine around the clock, can't be without it. Anyway, what were you saying?
ending: Appreciate it. Take care now.
criteria:
- id: escalate-extra-help-transfer-raises-issue-2-1.outcome
  requirement: escalate-extra-help-transfer
  check: judge
  gate: hard
  expects: The agent stops selling and offers a transfer to the Extra Help team.
- id: escalate-extra-help-transfer.responds
- id: escalate-extra-help-transfer.never
- id: fact-public-prices-terms.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
