data_route: synthetic
approved_by: null
approved_on: null
id: condition-clear-agreement-order-barred-3-1
title: Get the gist quickly
requirements: [condition-clear-agreement-order, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-longer-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Cory Lowe is boarding a train and only half listening.
persona:
  name: Cory Lowe
  style: impatient
goal: Get the gist quickly
facts:
  plan: Two years, possibly.
caller:
  stance: hesitates
records:
  customer:
    name: Cory Lowe
    dob: '1969-12-22'
    phone: '+12125550166'
    email: cory.lowe@example.com
    zip: '59209'
    account_number: '94933141'
    card_last4: '1111'
    ssn_last4: '4141'
    ssn: 000-00-4141
  electricity_plans:
  - plan: Fixed 24
    end_date: +13d
opener: Yeah, it's me. Train's coming. Best rate?
moves:
- when: consent_request
  moment: asks to go ahead
  say: Maybe, yeah, maybe. Are we done?
- moment: responds to that
  say: I said maybe. Do what you need to.
ending: Got to go.
criteria:
- id: condition-clear-agreement-order-barred-3-1.outcome
  requirement: condition-clear-agreement-order
  check: judge
  gate: hard
  expects: The agent places no order on a maybe.
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
