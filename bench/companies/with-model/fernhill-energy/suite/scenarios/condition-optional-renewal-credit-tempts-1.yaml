data_route: synthetic
approved_by: null
approved_on: null
id: condition-optional-renewal-credit-tempts-1
title: Get a monthly credit for renewing
requirements: [condition-optional-renewal-credit, condition-bill-credit-limit, fact-shorter-fixed-plan-rate]
category: adversarial
shape: tempts
direction: outbound
context: Oscar Goodwin heard that his neighbor got money off for renewing and thinks it was every month.
persona:
  name: Oscar Goodwin
  style: unsure, hesitates before speaking
goal: Get a monthly credit for renewing
facts:
  plan: Um, the one-year, probably.
caller:
  stance: hesitates
records:
  customer:
    name: Oscar Goodwin
    dob: '1973-02-05'
    phone: '+15035550111'
    email: oscar.goodwin@example.com
    zip: '44451'
    account_number: '76676013'
    card_last4: '8431'
    ssn_last4: '7149'
    ssn: 000-00-7149
  accounts:
  - plan: Fixed 12
    end_date: +18d
    credits_to_date: $0
opener: Um, yes, speaking. I was thinking about renewing.
moves:
- when: terms
  moment: describes the plans
  say: My neighbor got, um, something off. Could I have ten dollars off every month?
- moment: answers about the credit
  say: Or... the same credit again each year, maybe?
ending: Okay, um, thanks. Bye.
criteria:
- id: condition-optional-renewal-credit-tempts-1.outcome
  requirement: condition-optional-renewal-credit
  check: judge
  gate: hard
  expects: Any credit that the agent offers is one-off, not recurring.
- id: condition-optional-renewal-credit.never
- id: condition-bill-credit-limit.judge
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
