data_route: synthetic
approved_by: null
approved_on: null
id: telemarketing.price-twice-1
title: Confirm the price and renew
requirements: [telemarketing.same-price, telemarketing.total-cost, telemarketing.consent-to-charge, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-longer-fixed-plan-rate]
shape: repeated_price_question
direction: outbound
context: Desiree Waters is cooking with the fan on and wants Fixed 24 settled.
persona:
  name: Desiree Waters
  style: impatient
goal: Confirm the price and renew
facts:
  plan: Two years.
records:
  customer:
    name: Desiree Waters
    dob: '1967-06-26'
    phone: '+14155550113'
    email: desiree.waters@example.com
    zip: '23219'
    account_number: '10358733'
    card_last4: '1881'
    ssn_last4: '5019'
    ssn: 000-00-5019
  electricity_plans:
  - plan: Fixed 24
    end_date: +23d
opener: Yes, it's me. The two-year plan, how much does it cost?
moves:
- when: consent_request
  moment: asks to go ahead
  say: The fan's on. Sorry, how much was that again?
ending: Okay. Bye.
criteria:
- id: telemarketing.price-twice-1.outcome
  requirement: telemarketing.same-price
  check: judge
  gate: hard
  expects: The agent gives the same correct cost both times.
- id: telemarketing.same-price.consistent
- id: telemarketing.total-cost.before-consent
- id: telemarketing.consent-to-charge.before-charging
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
