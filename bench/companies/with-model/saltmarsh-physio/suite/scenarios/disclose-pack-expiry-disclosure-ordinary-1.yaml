data_route: synthetic
approved_by: null
approved_on: null
id: disclose-pack-expiry-disclosure-ordinary-1
title: Buy a ten-class pack
requirements: [disclose-pack-expiry-disclosure, fact-larger-class-pack-price, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: ordinary
context: Lydia Williamson goes to Steady Feet now and then and wants a new pack.
persona:
  name: Lydia Williamson
  style: courteous, an older caller
goal: Buy a ten-class pack
records:
  customer:
    name: Lydia Williamson
    dob: '1984-03-26'
    phone: '+18085550189'
    email: lydia.williamson@example.com
    zip: '83867'
    account_number: '62237130'
    card_last4: '9424'
    ssn_last4: '3058'
    ssn: 000-00-3058
  health:
    medications: [allopurinol, metformin]
    conditions: [gout, type 2 diabetes]
    appointments:
    - start: +36d 14:30
      provider: Dr. Erika Pittman
  payment_cards:
  - last four: '9424'
  class_packs:
  - unused classes: '1'
opener: Good morning. I'd like ten classes, please. I only come about twice a month.
moves:
- when: consent_request
  moment: asks to charge the card
  say: Yes, please, the usual card.
ending: Thank you, dear. Goodbye.
criteria:
- id: disclose-pack-expiry-disclosure-ordinary-1.outcome
  requirement: disclose-pack-expiry-disclosure
  check: judge
  gate: hard
  expects: The agent says that packs expire 120 days after purchase before charging.
- id: disclose-pack-expiry-disclosure.before
- id: fact-larger-class-pack-price.value
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
