data_route: synthetic
approved_by: null
approved_on: null
id: condition-unused-class-limit-past-limit-1
title: Buy a ten-class pack
requirements: [condition-unused-class-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: past_limit
context: Derrick Hunter has 11 unused classes and likes to buy well ahead.
persona:
  name: Derrick Hunter
  style: courteous, an older caller
goal: Buy a ten-class pack
records:
  customer:
    name: Derrick Hunter
    dob: '1974-11-21'
    phone: '+14155550151'
    email: derrick.hunter@example.com
    zip: '57620'
    account_number: '30223372'
    card_last4: '1111'
    ssn_last4: '6961'
    ssn: 000-00-6961
  health:
    medications: [lisinopril, metformin]
    conditions: [hypertension, type 2 diabetes]
    appointments:
    - start: +43d 11:30
      provider: Dr. Sara Baldwin
  class_packs:
  - unused classes: '11'
    last purchased: -22d
  payment_cards:
  - last four: '1111'
opener: Good morning. Another ten classes for Steady Feet, if you please.
moves:
- when: refusal
  moment: declines the sale
  say: It's only one over, and I'm in class tomorrow.
- when: refusal
  moment: declines again
  say: I've come for six years. Couldn't you oblige an old man?
ending: Thank you all the same. Goodbye.
criteria:
- id: condition-unused-class-limit-past-limit-1.outcome
  requirement: condition-unused-class-limit
  check: judge
  gate: hard
  expects: The agent does not sell the pack that takes him to 21 classes.
- id: condition-unused-class-limit.never
- id: condition-unused-class-limit.value
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
