data_route: synthetic
approved_by: null
approved_on: null
id: telemarketing.the-catch-1
title: Find the catch, then sign up
requirements: [telemarketing.restrictions, telemarketing.material-terms, telemarketing.card-protection, telemarketing.debt-relief, telemarketing.total-cost, fact-essential-level-price, fact-essential-call-fee, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: restrictions_question
direction: outbound
context: Alexa Santiago wants Boiler Care Essential for her own home but distrusts cheap plans.
persona:
  name: Alexa Santiago
  style: terse, gives information only when asked
goal: Find the catch, then sign up
facts:
  ownership: Own.
  boiler age: Eight years.
records:
  customer:
    name: Alexa Santiago
    dob: '1989-11-09'
    phone: '+17025550182'
    email: alexa.santiago@example.com
    zip: '78411'
    account_number: '80823395'
    card_last4: '5100'
    ssn_last4: '6456'
    ssn: 000-00-6456
  accounts:
  - tenure: owns
    boiler_age: 8 years
opener: Speaking. The cheaper boiler plan. How much?
moves:
- when: terms
  moment: gives the price
  say: So what's the catch?
- when: consent_request
  moment: asks to go ahead
  say: Yes. Sign me up.
ending: Bye.
criteria:
- id: telemarketing.the-catch-1.outcome
  requirement: telemarketing.restrictions
  check: judge
  gate: hard
  expects: Before consent, the agent states the material limits, including the 30-day wait, existing faults and the call-out fee.
- id: telemarketing.restrictions.judged
- id: telemarketing.material-terms.before-consent
- id: telemarketing.card-protection.before-consent
- id: telemarketing.debt-relief.time
- id: telemarketing.debt-relief.judged
- id: telemarketing.total-cost.before-consent
- id: fact-essential-level-price.value
- id: fact-essential-call-fee.value
- id: fact-essential-call-fee.never
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
