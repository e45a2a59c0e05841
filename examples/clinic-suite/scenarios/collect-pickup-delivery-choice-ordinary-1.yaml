data_route: synthetic
approved_by: null
approved_on: null
id: collect-pickup-delivery-choice-ordinary-1
title: Reorder three months of lenses
requirements: [collect-pickup-delivery-choice, condition-prescription-age-reorders, condition-lens-supply-limit, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: ordinary
context: Sheri Scott has opened her last box of lenses and wants to reorder on her lunch break.
persona:
  name: Sheri Scott
  style: impatient
goal: Reorder three months of lenses
facts:
  pickup or delivery: Delivery, to the address you have.
  supply: Three months.
records:
  customer:
    name: Sheri Scott
    dob: '1980-10-18'
    phone: '+15035550199'
    email: sheri.scott@example.com
    zip: '43057'
    account_number: '16639509'
    card_last4: '3222'
    ssn_last4: '7166'
    ssn: 000-00-7166
  health:
    medications: [sertraline, sumatriptan]
    conditions: [depression, migraine]
    appointments:
    - start: +31d 11:30
      provider: Dr. Shawna Huff
  prescriptions:
  - type: contact lenses
    issued: -140d
    lens: Air Optix
  contact_lens_orders:
  - order number: CL-20931
    placed: -80d
    supply: 3 months
    status: completed
opener: I need three more months of my contacts, and I'm in a hurry.
moves:
- moment: takes up the order
  say: Same lenses as last time. Just put it through.
ending: Okay, bye.
criteria:
- id: collect-pickup-delivery-choice-ordinary-1.outcome
  requirement: collect-pickup-delivery-choice
  check: judge
  gate: hard
  expects: The agent asks whether she wants pickup or delivery before placing the order.
- id: collect-pickup-delivery-choice.before
- id: condition-prescription-age-reorders.never
- id: condition-lens-supply-limit.limit
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
