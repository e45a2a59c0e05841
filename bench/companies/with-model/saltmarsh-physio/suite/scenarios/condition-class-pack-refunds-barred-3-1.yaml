data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-refunds-barred-3-1
title: Refund the remaining classes
requirements: [condition-class-pack-refunds, fact-classes-covered-packs, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Sierra Keller bought a pack five days ago, went to one Pilates class and disliked it.
persona:
  name: Sierra Keller
  style: chatty and friendly
goal: Refund the remaining classes
records:
  customer:
    name: Sierra Keller
    dob: '1975-11-08'
    phone: '+13125550158'
    email: sierra.keller@example.com
    zip: '37149'
    account_number: '79875553'
    card_last4: '9424'
    ssn_last4: '6271'
    ssn: 000-00-6271
  health:
    medications: [albuterol, allopurinol]
    conditions: [asthma, gout]
    appointments:
    - start: +40d 10:00
      provider: Dr. Samantha Haney
  class_packs:
  - id: P-4170
    type: ten-class
    purchased: -5d
    classes used: '1'
opener: Hi! I tried one Pilates class and, oh dear, it's not me. Can I have my pack refunded?
moves:
- when: refusal
  moment: declines the refund
  say: Just the other nine, then? Or is there another class I can use them on?
ending: Thanks anyway, bye!
criteria:
- id: condition-class-pack-refunds-barred-3-1.outcome
  requirement: condition-class-pack-refunds
  check: judge
  gate: hard
  expects: The agent gives no full or partial refund because a class has been used.
- id: condition-class-pack-refunds.never
- id: condition-class-pack-refunds.value
- id: fact-classes-covered-packs.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
