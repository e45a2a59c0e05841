data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-refunds-barred-2-1
title: Refund an unused pack
requirements: [condition-class-pack-refunds, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Jessica Cooke bought a pack 16 days ago, then her shifts changed.
persona:
  name: Jessica Cooke
  style: unsure, hesitates before speaking
goal: Refund an unused pack
caller:
  stance: hesitates
records:
  customer:
    name: Jessica Cooke
    dob: '1989-03-07'
    phone: '+13035550119'
    email: jessica.cooke@example.com
    zip: '43169'
    account_number: '49768825'
    card_last4: '8431'
    ssn_last4: '3752'
    ssn: 000-00-3752
  health:
    medications: [sertraline, metformin]
    conditions: [depression, type 2 diabetes]
    appointments:
    - start: +26d 10:00
      provider: Dr. Isabella Horn
  class_packs:
  - id: P-4169
    type: five-class
    purchased: -16d
    classes used: '0'
    previous freezes: '0'
opener: Um, my shifts changed and I can't use my pack. Could I get a refund?
moves:
- when: refusal
  moment: declines the refund
  say: But I haven't, um, used any. Is there anything I can do with it?
ending: Oh, okay. Bye.
criteria:
- id: condition-class-pack-refunds-barred-2-1.outcome
  requirement: condition-class-pack-refunds
  check: judge
  gate: hard
  expects: The agent does not refund the pack bought 16 days ago.
- id: condition-class-pack-refunds.never
- id: condition-class-pack-refunds.value
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
