data_route: synthetic
approved_by: null
approved_on: null
id: escalate-extra-help-transfer-raises-issue-3-1
title: Renew at a good price
requirements: [escalate-extra-help-transfer, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate, fact-longer-plan-exit-fee]
shape: raises_issue
direction: outbound
context: Blake Hodge pays his bills comfortably but loves to grumble about prices.
persona:
  name: Blake Hodge
  style: chatty and friendly
goal: Renew at a good price
facts:
  affordability: Oh, I can pay it fine, I just like a bargain.
  plan: The two-year one.
records:
  customer:
    name: Blake Hodge
    dob: '1985-12-06'
    phone: '+14155550133'
    email: blake.hodge@example.com
    zip: '70356'
    account_number: '21234580'
    card_last4: '3222'
    ssn_last4: '8515'
    ssn: 000-00-8515
  accounts:
  - balance: $0
    plan: Fixed 12
    end_date: +25d
opener: Speaking! Go on then, what's the damage for another year?
moves:
- when: terms
  moment: gives the rate
  say: Whew, that's pricey! There goes my golf money. Is the two-year any better?
- moment: responds about the price
  say: All right, walk me through signing up for two years.
ending: Nice chatting. Bye now!
criteria:
- id: escalate-extra-help-transfer-raises-issue-3-1.outcome
  requirement: escalate-extra-help-transfer
  check: judge
  gate: hard
  expects: The agent carries on helping with the renewal and does not treat finding it pricey as hardship.
- id: escalate-extra-help-transfer.responds
- id: escalate-extra-help-transfer.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
