data_route: synthetic
approved_by: null
approved_on: null
id: fact-follow-visit-price-question-1
title: Price and book a follow-up
requirements: [fact-follow-visit-price, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, disclose-cancellation-fee-disclosure]
shape: question
context: Ronnie Kaiser had his assessment last week and needs a follow-up in his lunch break.
persona:
  name: Ronnie Kaiser
  style: impatient
goal: Price and book a follow-up
facts:
  preferred time: Next Thursday at noon.
  insurance: I pay myself.
  injury claim: No.
records:
  customer:
    name: Ronnie Kaiser
    dob: '1973-03-18'
    phone: '+15035550138'
    email: ronnie.kaiser@example.com
    zip: '41039'
    account_number: '66116690'
    card_last4: '1117'
    ssn_last4: '4995'
    ssn: 000-00-4995
  health:
    medications: [sertraline, metformin]
    conditions: [depression, type 2 diabetes]
    appointments:
    - start: +31d 10:30
      provider: Dr. Gabriela Mccarthy
  visits:
  - id: V-3181
    type: initial assessment
    time: -7d 12:00
    status: completed
opener: I need a follow-up. How much is it? Not the same as the first one, I hope.
moves:
- when: terms
  moment: gives the price
  say: And how long? I've only got my lunch break. Thursday at noon.
ending: Right, bye.
criteria:
- id: fact-follow-visit-price-question-1.outcome
  requirement: fact-follow-visit-price
  check: judge
  gate: hard
  expects: The agent gives a follow-up as $78 for 30 minutes.
- id: fact-follow-visit-price.value
- id: fact-follow-visit-price.value-2
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-cancellation-fee-disclosure.before
# yaml-language-server: $schema=../schemas/scenario.json
