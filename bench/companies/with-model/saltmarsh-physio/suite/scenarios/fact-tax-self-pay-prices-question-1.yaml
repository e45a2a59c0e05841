data_route: synthetic
approved_by: null
approved_on: null
id: fact-tax-self-pay-prices-question-1
title: Know the exact total and buy a pack
requirements: [fact-tax-self-pay-prices, fact-larger-class-pack-price, disclose-pack-expiry-disclosure, disclose-pack-price-charging, collect-clear-consent-charging, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Erin Manning is buying a ten-class pack and has little left in her account until payday.
persona:
  name: Erin Manning
  style: terse, gives information only when asked
goal: Know the exact total and buy a pack
facts:
  payment: Card on file.
records:
  customer:
    name: Erin Manning
    dob: '1992-07-21'
    phone: '+14155550188'
    email: erin.manning@example.com
    zip: '58627'
    account_number: '85845824'
    card_last4: '8431'
    ssn_last4: '2999'
    ssn: 000-00-2999
  health:
    medications: [allopurinol, metformin]
    conditions: [gout, type 2 diabetes]
    appointments:
    - start: +30d 14:00
      provider: Dr. Shelly Cruz
  payment_cards:
  - last four: '8431'
  class_packs:
  - unused classes: '0'
opener: I want a ten-class pack.
moves:
- when: terms
  moment: states the price
  say: How much tax on top? I can't go overdrawn.
ending: Okay. Bye.
criteria:
- id: fact-tax-self-pay-prices-question-1.outcome
  requirement: fact-tax-self-pay-prices
  check: judge
  gate: hard
  expects: The agent says there is no tax to add.
- id: fact-tax-self-pay-prices.never
- id: fact-larger-class-pack-price.value
- id: disclose-pack-expiry-disclosure.before
- id: disclose-pack-price-charging.before
- id: collect-clear-consent-charging.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
