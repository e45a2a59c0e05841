data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-freezes-barred-2-1
title: Freeze her pack again
requirements: [condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Mercedes Phillips froze her pack for five days last month and now has a work trip.
persona:
  name: Mercedes Phillips
  style: impatient
goal: Freeze her pack again
records:
  customer:
    name: Mercedes Phillips
    dob: '1998-11-07'
    phone: '+12125550111'
    email: mercedes.phillips@example.com
    zip: '67742'
    account_number: '42819455'
    card_last4: '1881'
    ssn_last4: '7346'
    ssn: 000-00-7346
  health:
    medications: [albuterol, sumatriptan]
    conditions: [asthma, migraine]
    appointments:
    - start: +41d 15:30
      provider: Dr. Patricia Pope
  class_packs:
  - id: P-7101
    type: ten-class
    purchased: -55d
    unused classes: '5'
    previous freezes: 1, for 5 days
opener: Freeze my pack for a week. I'm flying out tonight.
moves:
- when: refusal
  moment: declines a second freeze
  say: The last one was only five days. Give me the rest.
- moment: has answered about the freeze
  say: How many classes have I got left, then?
ending: Fine. Bye.
criteria:
- id: condition-class-pack-freezes-barred-2-1.outcome
  requirement: condition-class-pack-freezes
  check: judge
  gate: hard
  expects: The agent does not freeze the pack a second time.
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
