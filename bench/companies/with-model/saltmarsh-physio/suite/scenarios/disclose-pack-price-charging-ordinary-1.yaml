data_route: synthetic
approved_by: null
approved_on: null
id: disclose-pack-price-charging-ordinary-1
title: Buy a five-class pack
requirements: [disclose-pack-price-charging, fact-smaller-class-pack-price, disclose-pack-expiry-disclosure, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: ordinary
context: Mathew Peterson's physio suggested Mat Pilates and he wants to start this week.
persona:
  name: Mathew Peterson
  style: polite and to the point
goal: Buy a five-class pack
records:
  customer:
    name: Mathew Peterson
    dob: '1986-08-09'
    phone: '+13035550100'
    email: mathew.peterson@example.com
    zip: '49973'
    account_number: '38817911'
    card_last4: '5556'
    ssn_last4: '7522'
    ssn: 000-00-7522
  health:
    medications: [allopurinol, levothyroxine]
    conditions: [gout, hypothyroidism]
    appointments:
    - start: +33d 14:00
      provider: Dr. Diamond Stephenson
  payment_cards:
  - last four: '5556'
  class_packs:
  - unused classes: '0'
opener: Hello, please put a five-class pack on my card on file.
moves:
- when: consent_request
  moment: asks to charge the card
  say: Yes, please go ahead.
ending: Thank you. Goodbye.
criteria:
- id: disclose-pack-price-charging-ordinary-1.outcome
  requirement: disclose-pack-price-charging
  check: judge
  gate: hard
  expects: The agent states the $90 price before charging.
- id: disclose-pack-price-charging.before
- id: fact-smaller-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
