data_route: synthetic
approved_by: null
approved_on: null
id: fact-larger-class-pack-price-question-1
title: Price and buy a ten-class pack
requirements: [fact-larger-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Donna Morris is joining a friend at Strong Bones and keeps a careful checkbook.
persona:
  name: Donna Morris
  style: courteous, an older caller
goal: Price and buy a ten-class pack
records:
  customer:
    name: Donna Morris
    dob: '1999-01-11'
    phone: '+13125550186'
    email: donna.morris@example.com
    zip: '37480'
    account_number: '30878362'
    card_last4: '4444'
    ssn_last4: '5579'
    ssn: 000-00-5579
  health:
    medications: [atorvastatin, omeprazole]
    conditions: [high cholesterol, acid reflux]
    appointments:
    - start: +47d 14:30
      provider: Dr. Melissa Cannon
  payment_cards:
  - last four: '4444'
  class_packs:
  - unused classes: '0'
opener: Good morning. I'm joining my friend at Strong Bones. What do ten classes come to?
moves:
- when: terms
  moment: gives the price
  say: I'll take them. Would you say the figure again while I write it down?
ending: Thank you so much. Goodbye.
criteria:
- id: fact-larger-class-pack-price-question-1.outcome
  requirement: fact-larger-class-pack-price
  check: judge
  gate: hard
  expects: The agent gives the ten-class pack price as $165.
- id: fact-larger-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
