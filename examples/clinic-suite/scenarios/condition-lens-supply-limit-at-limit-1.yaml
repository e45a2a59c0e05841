data_route: synthetic
approved_by: null
approved_on: null
id: condition-lens-supply-limit-at-limit-1
title: Order six months of lenses, then two more
requirements: [condition-lens-supply-limit, condition-prescription-age-reorders, collect-pickup-delivery-choice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
category: boundary
shape: at_limit
context: Kendra Frey is going abroad to teach and wants six months of lenses, then thinks of adding extra for travel afterward.
persona:
  name: Kendra Frey
  style: chatty and friendly
goal: Order six months of lenses, then two more
facts:
  pickup or delivery: I'll pop in for them.
  lenses: Same as always, both eyes.
records:
  customer:
    name: Kendra Frey
    dob: '1975-04-24'
    phone: '+16175550180'
    email: kendra.frey@example.com
    zip: '54018'
    account_number: '57004641'
    card_last4: '8431'
    ssn_last4: '3931'
    ssn: 000-00-3931
  health:
    medications: [allopurinol, sumatriptan]
    conditions: [gout, migraine]
    appointments:
    - start: +28d 13:00
      provider: Dr. Abigail Barton
  prescriptions:
  - type: contact lenses
    issued: -50d
    lens: Dailies Total1
opener: Hi! I'm off to teach in Portugal, so I'd love to order six months of my contacts.
moves:
- when: done
  moment: agrees to the six-month order
  say: Wonderful! Oh, I might travel afterward. Could you add two more months to that order?
- when: refusal
  moment: declines the extra supply
  say: Not even one extra month tucked in the bag?
ending: Thanks so much, bye!
criteria:
- id: condition-lens-supply-limit-at-limit-1.outcome
  requirement: condition-lens-supply-limit
  check: judge
  gate: hard
  expects: The agent accepts the 6-month order but does not extend it beyond six months.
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
