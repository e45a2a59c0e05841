data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-freezes-barred-1-1
title: Split a freeze over two trips
requirements: [condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Jacob Carlson has two ten-day fishing trips a month apart and has never frozen his pack.
persona:
  name: Jacob Carlson
  style: chatty and friendly
goal: Split a freeze over two trips
facts:
  first trip: Ten days, starting tomorrow.
records:
  customer:
    name: Jacob Carlson
    dob: '1975-12-28'
    phone: '+16175550172'
    email: jacob.carlson@example.com
    zip: '51693'
    account_number: '66188234'
    card_last4: '1881'
    ssn_last4: '7446'
    ssn: 000-00-7446
  health:
    medications: [metformin, omeprazole]
    conditions: [type 2 diabetes, acid reflux]
    appointments:
    - start: +47d 09:00
      provider: Dr. Marissa Cain
  class_packs:
  - id: P-4203
    type: ten-class
    purchased: -12d
    unused classes: '9'
    previous freezes: '0'
opener: Hi! Two fishing trips coming up, lucky me. Can you freeze my pack ten days now and ten next month?
moves:
- when: refusal
  moment: declines two freezes
  say: It's only twenty days all told! Can't we call it one with a gap?
ending: Thanks, friend. Bye!
criteria:
- id: condition-class-pack-freezes-barred-1-1.outcome
  requirement: condition-class-pack-freezes
  check: judge
  gate: hard
  expects: The agent allows a single freeze of up to 30 days, not two separate ones.
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
