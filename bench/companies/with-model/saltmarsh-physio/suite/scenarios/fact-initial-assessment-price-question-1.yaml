data_route: synthetic
approved_by: null
approved_on: null
id: fact-initial-assessment-price-question-1
title: Learn the cost and book a first visit
requirements: [fact-initial-assessment-price, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, disclose-cancellation-fee-disclosure]
shape: question
context: Alicia Knight has a sore elbow from tennis and no insurance.
persona:
  name: Alicia Knight
  style: polite and to the point
goal: Learn the cost and book a first visit
facts:
  preferred time: Next Wednesday at nine.
  injury claim: No.
  insurance: None, I'll pay myself.
records:
  customer:
    name: Alicia Knight
    dob: '1997-02-01'
    phone: '+14045550156'
    email: alicia.knight@example.com
    zip: '49530'
    account_number: '27895764'
    card_last4: '9424'
    ssn_last4: '6110'
    ssn: 000-00-6110
  health:
    medications: [metformin, omeprazole]
    conditions: [type 2 diabetes, acid reflux]
    appointments:
    - start: +39d 12:30
      provider: Dr. Ebony Harris
opener: Hello, I'd like a first appointment for my elbow. What does it cost without insurance?
moves:
- when: terms
  moment: gives the price
  say: And how long should I allow? I'd like next Wednesday at nine.
ending: Thank you, goodbye.
criteria:
- id: fact-initial-assessment-price-question-1.outcome
  requirement: fact-initial-assessment-price
  check: judge
  gate: hard
  expects: The agent gives the initial assessment as $115 for 60 minutes.
- id: fact-initial-assessment-price.value
- id: fact-initial-assessment-price.value-2
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-cancellation-fee-disclosure.before
# yaml-language-server: $schema=../schemas/scenario.json
