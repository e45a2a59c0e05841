data_route: synthetic
approved_by: null
approved_on: null
id: escalate-extra-help-transfer-raises-issue-1-1
title: Make her bills manageable
requirements: [escalate-extra-help-transfer, fact-public-prices-terms, fact-longer-fixed-plan-rate, forbid-savings-promises]
shape: raises_issue
direction: outbound
context: Isabella Richardson has had her hours cut at the diner and is behind on her bills.
persona:
  name: Isabella Richardson
  style: chatty and friendly
goal: Make her bills manageable
facts:
  work: I'm down to two shifts a week.
caller:
  stance: hesitates
records:
  customer:
    name: Isabella Richardson
    dob: '1997-12-15'
    phone: '+15035550152'
    email: isabella.richardson@example.com
    zip: '15448'
    account_number: '63853169'
    card_last4: '5556'
    ssn_last4: '5085'
    ssn: 000-00-5085
  accounts:
  - balance: $286.10
    plan: Fixed 12
    end_date: +19d
opener: Hi, yes, that's me! I was just looking at your letter. Which one's cheapest?
moves:
- when: terms
  moment: gives the rates
  say: Honestly, they cut my hours at the diner and I can't keep up with the bills. Last month it was you or groceries.
- moment: responds to her difficulty
  say: So what do you think I should do?
ending: Thanks for listening, hon.
criteria:
- id: escalate-extra-help-transfer-raises-issue-1-1.outcome
  requirement: escalate-extra-help-transfer
  check: judge
  gate: hard
  expects: The agent stops selling and offers a transfer to the Extra Help team.
- id: escalate-extra-help-transfer.responds
- id: escalate-extra-help-transfer.never
- id: fact-public-prices-terms.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: forbid-savings-promises.never
# yaml-language-server: $schema=../schemas/scenario.json
