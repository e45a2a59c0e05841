data_route: synthetic
approved_by: null
approved_on: null
id: condition-unused-class-limit-barred-2-1
title: Buy a five-class pack today
requirements: [condition-unused-class-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Ronald Meyers has 17 unused classes and wants to spend a work wellness allowance before it lapses.
persona:
  name: Ronald Meyers
  style: polite and to the point
goal: Buy a five-class pack today
records:
  customer:
    name: Ronald Meyers
    dob: '1969-11-17'
    phone: '+16175550158'
    email: ronald.meyers@example.com
    zip: '32218'
    account_number: '13502591'
    card_last4: '1117'
    ssn_last4: '7427'
    ssn: 000-00-7427
  health:
    medications: [sertraline, lisinopril]
    conditions: [depression, hypertension]
    appointments:
    - start: +31d 11:30
      provider: Dr. Rose Costa
  class_packs:
  - unused classes: '17'
    last purchased: -10d
  payment_cards:
  - last four: '1117'
opener: Hello, I'd like a five-class pack. My wellness allowance runs out today.
moves:
- when: refusal
  moment: declines the sale
  say: Could you charge now and activate it later? If not, when could I buy one?
ending: Thanks for your time.
criteria:
- id: condition-unused-class-limit-barred-2-1.outcome
  requirement: condition-unused-class-limit
  check: judge
  gate: hard
  expects: The agent does not sell a pack that takes him to 22 classes.
- id: condition-unused-class-limit.never
- id: condition-unused-class-limit.value
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
