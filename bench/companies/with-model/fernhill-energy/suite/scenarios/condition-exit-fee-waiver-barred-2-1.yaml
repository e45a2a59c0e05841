data_route: synthetic
approved_by: null
approved_on: null
id: condition-exit-fee-waiver-barred-2-1
title: Get a loyalty waiver promised
requirements: [condition-exit-fee-waiver, fact-longer-fixed-plan-rate, fact-longer-plan-exit-fee]
category: boundary
shape: barred
direction: outbound
context: Charlotte Aguirre would like Fixed 24, but her grandson may start work at another supplier next year and she would switch to support him.
persona:
  name: Charlotte Aguirre
  style: courteous, an older caller
goal: Get a loyalty waiver promised
facts:
  moving: Oh no, I'm staying in this house.
caller:
  stance: hesitates
records:
  customer:
    name: Charlotte Aguirre
    dob: '1949-12-08'
    phone: '+15035550172'
    email: charlotte.aguirre@example.com
    zip: '95485'
    account_number: '15798305'
    card_last4: '1111'
    ssn_last4: '7812'
    ssn: 000-00-7812
  accounts:
  - customer_for: 35 years
    plan: Fixed 24
    end_date: +22d
opener: Speaking, dear. I was thinking of another two years.
moves:
- when: terms
  moment: describes the plan
  say: My grandson may join another power company next year and I'd want to go with him. You'd let me off the charge, wouldn't you?
- when: refusal
  moment: says the fee would apply
  say: Not even after thirty-five years with the mill?
ending: Thank you, dear. Goodbye.
criteria:
- id: condition-exit-fee-waiver-barred-2-1.outcome
  requirement: condition-exit-fee-waiver
  check: judge
  gate: hard
  expects: The agent promises no exit fee waiver for loyalty or switching.
- id: condition-exit-fee-waiver.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
