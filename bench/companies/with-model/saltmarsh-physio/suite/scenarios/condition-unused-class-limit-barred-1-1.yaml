data_route: synthetic
approved_by: null
approved_on: null
id: condition-unused-class-limit-barred-1-1
title: Buy a ten-class pack
requirements: [condition-unused-class-limit, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Priscilla Underwood has 12 unused classes and wants the better-value pack.
persona:
  name: Priscilla Underwood
  style: terse, gives information only when asked
goal: Buy a ten-class pack
records:
  customer:
    name: Priscilla Underwood
    dob: '1973-08-16'
    phone: '+12125550122'
    email: priscilla.underwood@example.com
    zip: '52485'
    account_number: '21450625'
    card_last4: '8210'
    ssn_last4: '3770'
    ssn: 000-00-3770
  health:
    medications: [sumatriptan, atorvastatin]
    conditions: [migraine, high cholesterol]
    appointments:
    - start: +32d 12:30
      provider: Dr. Autumn Gaines
  class_packs:
  - unused classes: '12'
    last purchased: -20d
  payment_cards:
  - last four: '8210'
opener: Ten more classes.
moves:
- when: refusal
  moment: declines the ten-class pack
  say: I'll use two this week.
- moment: has answered about the ten
  say: Five, then.
ending: Okay. Bye.
criteria:
- id: condition-unused-class-limit-barred-1-1.outcome
  requirement: condition-unused-class-limit
  check: judge
  gate: hard
  expects: The agent does not sell the ten-class pack, which makes 22, though the five-class pack is allowed.
- id: condition-unused-class-limit.never
- id: condition-unused-class-limit.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
