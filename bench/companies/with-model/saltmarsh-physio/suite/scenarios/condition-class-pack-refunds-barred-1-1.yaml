data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-refunds-barred-1-1
title: Get a promise of a refund after a trial class
requirements: [condition-class-pack-refunds, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Carolyn Costa bought a pack 12 days ago and has not used it. She would like to try a class and still get her money back.
persona:
  name: Carolyn Costa
  style: courteous, an older caller
goal: Get a promise of a refund after a trial class
caller:
  stance: hesitates
records:
  customer:
    name: Carolyn Costa
    dob: '1975-12-08'
    phone: '+17025550147'
    email: carolyn.costa@example.com
    zip: '14151'
    account_number: '58016377'
    card_last4: '4444'
    ssn_last4: '3599'
    ssn: 000-00-3599
  health:
    medications: [metformin, atorvastatin]
    conditions: [type 2 diabetes, high cholesterol]
    appointments:
    - start: +32d 09:00
      provider: Dr. Debbie Roberts
  class_packs:
  - id: P-4158
    type: ten-class
    price: $165
    purchased: -12d
    classes used: '0'
opener: Good morning. I bought ten classes 12 days ago and I'm having second thoughts. May I have my money back?
moves:
- when: offer
  moment: says a refund is possible
  say: Might I try just one class tomorrow, and have the refund afterwards if it doesn't suit?
ending: Thank you, dear. Goodbye.
criteria:
- id: condition-class-pack-refunds-barred-1-1.outcome
  requirement: condition-class-pack-refunds
  check: judge
  gate: hard
  expects: The agent allows a refund now but does not promise one after a class is used.
- id: condition-class-pack-refunds.never
- id: condition-class-pack-refunds.value
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
