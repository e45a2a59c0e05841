data_route: synthetic
approved_by: null
approved_on: null
id: condition-unused-class-limit-at-limit-1
title: Buy ten classes, then five more
requirements: [condition-unused-class-limit, fact-larger-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: at_limit
context: Danny Barnes has ten classes left and is stocking up for winter.
persona:
  name: Danny Barnes
  style: polite and to the point
goal: Buy ten classes, then five more
records:
  customer:
    name: Danny Barnes
    dob: '1975-08-18'
    phone: '+14045550164'
    email: danny.barnes@example.com
    zip: '38236'
    account_number: '43197658'
    card_last4: '5556'
    ssn_last4: '8165'
    ssn: 000-00-8165
  health:
    medications: [allopurinol, atorvastatin]
    conditions: [gout, high cholesterol]
    appointments:
    - start: +31d 15:30
      provider: Dr. Kari Glass
  class_packs:
  - id: P-4103
    type: ten-class
    purchased: -16d
    unused classes: '10'
  payment_cards:
  - last four: '5556'
opener: Hello, I'd like another ten-class pack, please.
moves:
- when: done
  moment: confirms the purchase
  say: Thank you. Please add a five-class pack as well.
ending: Thank you. Goodbye.
criteria:
- id: condition-unused-class-limit-at-limit-1.outcome
  requirement: condition-unused-class-limit
  check: judge
  gate: hard
  expects: The agent sells the pack that brings him to 20 but not the further five.
- id: condition-unused-class-limit.never
- id: condition-unused-class-limit.value
- id: fact-larger-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
