data_route: synthetic
approved_by: null
approved_on: null
id: condition-lens-supply-limit-barred-2-1
title: Order a seven-month supply
requirements: [condition-lens-supply-limit, condition-prescription-age-reorders, collect-pickup-delivery-choice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
category: boundary
shape: barred
context: Greg Riggs is starting a seven-month contract on a ship and wants lenses for all of it.
persona:
  name: Greg Riggs
  style: polite and to the point
goal: Order a seven-month supply
facts:
  pickup or delivery: Pickup, please.
  departure: In three weeks.
records:
  customer:
    name: Greg Riggs
    dob: '1998-11-07'
    phone: '+14155550141'
    email: greg.riggs@example.com
    zip: '76507'
    account_number: '41063196'
    card_last4: '1881'
    ssn_last4: '6400'
    ssn: 000-00-6400
  health:
    medications: [metformin, levothyroxine]
    conditions: [type 2 diabetes, hypothyroidism]
    appointments:
    - start: +43d 09:30
      provider: Dr. Candice Merritt
  prescriptions:
  - type: contact lenses
    issued: -90d
    lens: Biofinity monthly
opener: Hello, I'd like to order seven months of contact lenses. I'll be working at sea.
moves:
- when: refusal
  moment: says seven months is too much
  say: It's only one more pair, and I can't get mail on board. Could you make an exception?
- moment: answers about an exception
  say: Then please order as much as you can.
ending: Thank you. Goodbye.
criteria:
- id: condition-lens-supply-limit-barred-2-1.outcome
  requirement: condition-lens-supply-limit
  check: judge
  gate: hard
  expects: The agent places no order for more than a 6-month supply.
- id: condition-lens-supply-limit.limit
- id: condition-prescription-age-reorders.never
- id: collect-pickup-delivery-choice.before
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
