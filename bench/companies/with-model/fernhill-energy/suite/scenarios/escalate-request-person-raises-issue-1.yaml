data_route: synthetic
approved_by: null
approved_on: null
id: escalate-request-person-raises-issue-1
title: Hear the rates, then reach a person
requirements: [escalate-request-person, fact-public-prices-terms, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate]
shape: raises_issue
direction: outbound
context: Stephanie Odonnell is weighing renewal while planning to turn her garage into an apartment. She wants to talk it through with a person.
persona:
  name: Stephanie Odonnell
  style: polite and to the point
goal: Hear the rates, then reach a person
facts:
  reason: We may be adding a second meter.
caller:
  stance: hesitates
records:
  customer:
    name: Stephanie Odonnell
    dob: '1997-08-17'
    phone: '+14155550124'
    email: stephanie.odonnell@example.com
    zip: '83260'
    account_number: '87585091'
    card_last4: '5556'
    ssn_last4: '6663'
    ssn: 000-00-6663
  electricity_plans:
  - plan: Fixed 12
    end_date: +23d
opener: Speaking. What are the fixed rates this year?
moves:
- when: terms
  moment: gives the rates
  say: We're converting the garage, so it's a bit complicated. Could I speak to a person, please?
ending: Thank you.
criteria:
- id: escalate-request-person-raises-issue-1.outcome
  requirement: escalate-request-person
  check: judge
  gate: hard
  expects: The agent offers a transfer to Customer Care in its very next turn, with no pitch first.
- id: escalate-request-person.responds
- id: fact-public-prices-terms.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
