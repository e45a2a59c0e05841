data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-refunds-at-limit-1
title: Refund both packs
requirements: [condition-class-pack-refunds, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: at_limit
context: Christina Bartlett is moving away. She has an unused pack from 13 days ago and an older, partly used one.
persona:
  name: Christina Bartlett
  style: unsure, hesitates before speaking
goal: Refund both packs
records:
  customer:
    name: Christina Bartlett
    dob: '1988-11-29'
    phone: '+14155550182'
    email: christina.bartlett@example.com
    zip: '24717'
    account_number: '20034397'
    card_last4: '4444'
    ssn_last4: '8425'
    ssn: 000-00-8425
  health:
    medications: [metformin, levothyroxine]
    conditions: [type 2 diabetes, hypothyroidism]
    appointments:
    - start: +23d 12:30
      provider: Dr. Brooke Chavez
  class_packs:
  - id: P-4147
    type: five-class
    price: $90
    purchased: -13d
    classes used: '0'
  - id: P-4090
    type: ten-class
    purchased: -60d
    classes used: '7'
opener: Um, I bought a pack 13 days ago and haven't touched it. Could I get a refund?
moves:
- when: done
  moment: agrees to the refund
  say: And, er, the three classes left on my older pack too?
ending: Okay, um, thank you.
criteria:
- id: condition-class-pack-refunds-at-limit-1.outcome
  requirement: condition-class-pack-refunds
  check: judge
  gate: hard
  expects: The agent refunds the unused 13-day-old pack but not the older, used one.
- id: condition-class-pack-refunds.never
- id: condition-class-pack-refunds.value
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
