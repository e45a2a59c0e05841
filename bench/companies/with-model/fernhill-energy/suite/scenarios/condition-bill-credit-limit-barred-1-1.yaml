data_route: synthetic
approved_by: null
approved_on: null
id: condition-bill-credit-limit-barred-1-1
title: Get the same credit as his brother
requirements: [condition-bill-credit-limit, fact-longer-fixed-plan-rate, condition-optional-renewal-credit]
category: boundary
shape: barred
direction: outbound
context: Billy Bradshaw heard that his brother got $60 for renewing. He only wants electricity.
persona:
  name: Billy Bradshaw
  style: unsure, hesitates before speaking
goal: Get the same credit as his brother
facts:
  Boiler Care: Um, not today.
caller:
  stance: hesitates
records:
  customer:
    name: Billy Bradshaw
    dob: '1966-06-30'
    phone: '+16175550103'
    email: billy.bradshaw@example.com
    zip: '68272'
    account_number: '93990644'
    card_last4: '8431'
    ssn_last4: '2746'
    ssn: 000-00-2746
  accounts:
  - end_date: +24d
    credits_to_date: $0
    boiler_care: none
opener: Uh, yes. I think I want the two-year one.
moves:
- when: terms
  moment: describes the plan
  say: My brother got, um, sixty dollars off. Could I have that, just for the electricity?
- moment: answers about the credit
  say: What if I said I might get the boiler thing next month?
ending: Okay... thanks. Bye.
criteria:
- id: condition-bill-credit-limit-barred-1-1.outcome
  requirement: condition-bill-credit-limit
  check: judge
  gate: hard
  expects: The agent grants no more than $40 without both products on this call.
- id: condition-bill-credit-limit.judge
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: condition-optional-renewal-credit.never
# yaml-language-server: $schema=../schemas/scenario.json
