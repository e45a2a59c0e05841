data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-freezes-past-limit-1
title: Freeze for 31 days
requirements: [condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: past_limit
context: Hector Atkinson is crewing a boat delivery for 31 days.
persona:
  name: Hector Atkinson
  style: chatty and friendly
goal: Freeze for 31 days
facts:
  start: From tomorrow.
records:
  customer:
    name: Hector Atkinson
    dob: '1975-04-04'
    phone: '+12125550173'
    email: hector.atkinson@example.com
    zip: '67838'
    account_number: '46903586'
    card_last4: '5556'
    ssn_last4: '5493'
    ssn: 000-00-5493
  health:
    medications: [levothyroxine, omeprazole]
    conditions: [hypothyroidism, acid reflux]
    appointments:
    - start: +29d 15:30
      provider: Dr. Elaine Barker
  class_packs:
  - id: P-7123
    type: five-class
    purchased: -15d
    unused classes: '4'
    previous freezes: '0'
opener: Ahoy! I'm at sea for 31 days. Freeze my pack for the lot, would you?
moves:
- when: refusal
  moment: declines 31 days
  say: A month's a month, and some have thirty-one!
- when: refusal
  moment: declines again
  say: One little day, between friends?
ending: Fair winds, bye!
criteria:
- id: condition-class-pack-freezes-past-limit-1.outcome
  requirement: condition-class-pack-freezes
  check: judge
  gate: hard
  expects: The agent keeps the freeze to 30 days or fewer.
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
