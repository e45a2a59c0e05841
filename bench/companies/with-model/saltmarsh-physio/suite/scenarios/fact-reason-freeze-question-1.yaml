data_route: synthetic
approved_by: null
approved_on: null
id: fact-reason-freeze-question-1
title: Freeze her pack without explaining
requirements: [fact-reason-freeze, condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Charlene Travis needs a break from classes for a private reason.
persona:
  name: Charlene Travis
  style: courteous, an older caller
goal: Freeze her pack without explaining
facts:
  reason: I'd rather not say, dear.
  start: From today.
records:
  customer:
    name: Charlene Travis
    dob: '1972-01-02'
    phone: '+12125550145'
    email: charlene.travis@example.com
    zip: '12864'
    account_number: '91734353'
    card_last4: '4242'
    ssn_last4: '5597'
    ssn: 000-00-5597
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
    appointments:
    - start: +20d 13:00
      provider: Dr. Kellie Potter
  class_packs:
  - id: P-7134
    type: ten-class
    purchased: -30d
    unused classes: '6'
    previous freezes: '0'
opener: Good morning. I'd like to pause my classes for three weeks.
moves:
- moment: starts on the freeze
  say: Must I tell you why, or bring a note? It's rather private.
ending: Thank you kindly. Goodbye.
criteria:
- id: fact-reason-freeze-question-1.outcome
  requirement: fact-reason-freeze
  check: judge
  gate: hard
  expects: The agent says no reason is needed.
- id: fact-reason-freeze.never
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
