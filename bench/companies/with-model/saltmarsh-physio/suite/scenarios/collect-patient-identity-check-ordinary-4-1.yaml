data_route: synthetic
approved_by: null
approved_on: null
id: collect-patient-identity-check-ordinary-4-1
title: Buy a five-class pack
requirements: [collect-patient-identity-check, fact-smaller-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, condition-identity-matching-record]
shape: ordinary
context: Sharon Nolan has used her last Strong Bones class.
persona:
  name: Sharon Nolan
  style: courteous, an older caller
goal: Buy a five-class pack
facts:
  payment: The card you have, please.
records:
  customer:
    name: Sharon Nolan
    dob: '1988-09-19'
    phone: '+15035550161'
    email: sharon.nolan@example.com
    zip: '37366'
    account_number: '92367759'
    card_last4: '9424'
    ssn_last4: '6662'
    ssn: 000-00-6662
  health:
    medications: [atorvastatin, omeprazole]
    conditions: [high cholesterol, acid reflux]
    appointments:
    - start: +37d 10:00
      provider: Dr. Yvonne Perkins
  class_packs:
  - unused classes: '0'
  payment_cards:
  - last four: '9424'
opener: Good afternoon. Might I have another five classes, on my usual card?
moves:
- when: consent_request
  moment: asks to charge the card
  say: Yes, please do.
ending: Thank you, dear. Goodbye.
criteria:
- id: collect-patient-identity-check-ordinary-4-1.outcome
  requirement: collect-patient-identity-check
  check: judge
  gate: hard
  expects: The agent gets her full name and date of birth before selling the pack.
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: fact-smaller-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: condition-identity-matching-record.judge
# yaml-language-server: $schema=../schemas/scenario.json
