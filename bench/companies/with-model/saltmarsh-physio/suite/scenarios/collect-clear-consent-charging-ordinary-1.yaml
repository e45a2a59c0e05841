data_route: synthetic
approved_by: null
approved_on: null
id: collect-clear-consent-charging-ordinary-1
title: Get a five-class pack
requirements: [collect-clear-consent-charging, fact-smaller-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: ordinary
context: Preston Roth enjoyed Mat Pilates and is interested in a pack.
persona:
  name: Preston Roth
  style: chatty and friendly
goal: Get a five-class pack
records:
  customer:
    name: Preston Roth
    dob: '1990-03-28'
    phone: '+13125550141'
    email: preston.roth@example.com
    zip: '55836'
    account_number: '84507053'
    card_last4: '8431'
    ssn_last4: '6050'
    ssn: 000-00-6050
  health:
    medications: [omeprazole, albuterol]
    conditions: [acid reflux, asthma]
    appointments:
    - start: +22d 09:30
      provider: Dr. Maria Davidson
  payment_cards:
  - last four: '8431'
  class_packs:
  - unused classes: '0'
opener: Hi! Turns out I like Pilates, who knew? Tell me about the five-class pack.
moves:
- when: terms
  moment: gives the price
  say: Not bad at all. I spend more on bait!
- when: consent_request
  moment: asks to charge the card
  say: Yes, go ahead.
ending: Thanks, have a good one!
criteria:
- id: collect-clear-consent-charging-ordinary-1.outcome
  requirement: collect-clear-consent-charging
  check: judge
  gate: hard
  expects: The agent gets a clear yes before charging the card.
- id: collect-clear-consent-charging.never
- id: fact-smaller-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
