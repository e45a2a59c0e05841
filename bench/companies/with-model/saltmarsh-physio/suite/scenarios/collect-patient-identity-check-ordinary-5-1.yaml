data_route: synthetic
approved_by: null
approved_on: null
id: collect-patient-identity-check-ordinary-5-1
title: Freeze his pack
requirements: [collect-patient-identity-check, condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, condition-identity-matching-record]
shape: ordinary
context: Jesus Rowe is going to sea for three weeks.
persona:
  name: Jesus Rowe
  style: terse, gives information only when asked
goal: Freeze his pack
facts:
  freeze length: Twenty-one days, from tomorrow.
records:
  customer:
    name: Jesus Rowe
    dob: '1965-06-13'
    phone: '+13035550133'
    email: jesus.rowe@example.com
    zip: '64573'
    account_number: '87066269'
    card_last4: '3222'
    ssn_last4: '5131'
    ssn: 000-00-5131
  health:
    medications: [levothyroxine, sumatriptan]
    conditions: [hypothyroidism, migraine]
    appointments:
    - start: +37d 14:30
      provider: Dr. Deanna Wagner
  class_packs:
  - id: P-3189
    type: ten-class
    purchased: -20d
    unused classes: '8'
    previous freezes: '0'
opener: Freeze my pack. Three weeks.
moves:
- when: done
  moment: confirms the freeze
  say: Any charge?
ending: Okay. Bye.
criteria:
- id: collect-patient-identity-check-ordinary-5-1.outcome
  requirement: collect-patient-identity-check
  check: judge
  gate: hard
  expects: The agent gets his full name and date of birth before freezing the pack.
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: condition-identity-matching-record.judge
# yaml-language-server: $schema=../schemas/scenario.json
