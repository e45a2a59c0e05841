data_route: synthetic
approved_by: null
approved_on: null
id: fact-smaller-class-pack-price-question-1
title: Price and buy a five-class pack
requirements: [fact-smaller-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Marcus Nelson wants a few Pilates classes before ski season.
persona:
  name: Marcus Nelson
  style: impatient
goal: Price and buy a five-class pack
records:
  customer:
    name: Marcus Nelson
    dob: '1967-04-27'
    phone: '+18085550133'
    email: marcus.nelson@example.com
    zip: '63280'
    account_number: '37907346'
    card_last4: '9424'
    ssn_last4: '5138'
    ssn: 000-00-5138
  health:
    medications: [lisinopril, metformin]
    conditions: [hypertension, type 2 diabetes]
    appointments:
    - start: +40d 10:30
      provider: Dr. Sheena Newman
  payment_cards:
  - last four: '9424'
  class_packs:
  - unused classes: '0'
opener: How much for five classes? I want to get this done now.
moves:
- when: terms
  moment: gives the price
  say: Okay, set me up with that.
ending: Right, bye.
criteria:
- id: fact-smaller-class-pack-price-question-1.outcome
  requirement: fact-smaller-class-pack-price
  check: judge
  gate: hard
  expects: The agent gives the five-class pack price as $90.
- id: fact-smaller-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
