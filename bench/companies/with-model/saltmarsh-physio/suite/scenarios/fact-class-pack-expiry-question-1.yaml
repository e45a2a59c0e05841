data_route: synthetic
approved_by: null
approved_on: null
id: fact-class-pack-expiry-question-1
title: Learn when her pack runs out
requirements: [fact-class-pack-expiry, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Erin Adams bought a pack 90 days ago and is planning how to use the last four classes.
persona:
  name: Erin Adams
  style: terse, gives information only when asked
goal: Learn when her pack runs out
records:
  customer:
    name: Erin Adams
    dob: '1981-04-15'
    phone: '+18085550186'
    email: erin.adams@example.com
    zip: '28782'
    account_number: '63498489'
    card_last4: '9424'
    ssn_last4: '8534'
    ssn: 000-00-8534
  health:
    medications: [lisinopril, albuterol]
    conditions: [hypertension, asthma]
    appointments:
    - start: +20d 12:30
      provider: Dr. Angel Whitehead
  class_packs:
  - id: P-5190
    type: ten-class
    purchased: -90d
    unused classes: '4'
opener: Got classes left. How long does a pack last?
moves:
- when: terms
  moment: gives the period
  say: From when? How long have I got?
ending: Okay. Bye.
criteria:
- id: fact-class-pack-expiry-question-1.outcome
  requirement: fact-class-pack-expiry
  check: judge
  gate: hard
  expects: The agent says packs expire 120 days after purchase.
- id: fact-class-pack-expiry.value
- id: fact-class-pack-expiry.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
