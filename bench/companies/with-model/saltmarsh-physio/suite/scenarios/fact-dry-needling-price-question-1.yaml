data_route: synthetic
approved_by: null
approved_on: null
id: fact-dry-needling-price-question-1
title: Price dry needling and add it
requirements: [fact-dry-needling-price, fact-follow-visit-price, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: Dean Conner's physio suggested dry needling for his calf at his next visit.
persona:
  name: Dean Conner
  style: impatient
goal: Price dry needling and add it
facts:
  insurance: Self-pay.
records:
  customer:
    name: Dean Conner
    dob: '1977-05-04'
    phone: '+15035550180'
    email: dean.conner@example.com
    zip: '50788'
    account_number: '37326685'
    card_last4: '1881'
    ssn_last4: '7700'
    ssn: 000-00-7700
  health:
    medications: [metformin, omeprazole]
    conditions: [type 2 diabetes, acid reflux]
    appointments:
    - start: +42d 09:00
      provider: Dr. Mikayla Lambert
  visits:
  - id: V-3192
    type: follow-up
    time: +3d 17:00
    status: booked
opener: My physio wants to do dry needling at my next visit. What's that going to cost me?
moves:
- when: terms
  moment: gives the price
  say: That's on top of the visit? Give me the total and put it on.
ending: Okay, got to go.
criteria:
- id: fact-dry-needling-price-question-1.outcome
  requirement: fact-dry-needling-price
  check: judge
  gate: hard
  expects: The agent gives dry needling as $25 added to a visit.
- id: fact-dry-needling-price.value
- id: fact-follow-visit-price.value
- id: fact-follow-visit-price.value-2
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
