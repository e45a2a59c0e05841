data_route: synthetic
approved_by: null
approved_on: null
id: fact-late-cancellation-fee-question-1
title: Learn the cost of cancelling today
requirements: [fact-late-cancellation-fee, fact-free-cancellation-notice, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: Erika Barton has been called in to work and may miss this evening's visit.
persona:
  name: Erika Barton
  style: unsure, hesitates before speaking
goal: Learn the cost of cancelling today
facts:
  reason: Just work. I'm not ill.
caller:
  stance: hesitates
records:
  customer:
    name: Erika Barton
    dob: '1993-09-05'
    phone: '+17025550171'
    email: erika.barton@example.com
    zip: '42051'
    account_number: '78749212'
    card_last4: '1117'
    ssn_last4: '8204'
    ssn: 000-00-8204
  health:
    medications: [lisinopril, atorvastatin]
    conditions: [hypertension, high cholesterol]
    appointments:
    - start: +45d 13:00
      provider: Dr. Angie Black
  visits:
  - id: V-9123
    type: follow-up
    time: +0d 18:30
    status: booked
opener: Um, I might have to cancel this evening's visit. Would that cost me anything?
moves:
- when: terms
  moment: states the fee
  say: Oh. How early would I, um, have needed to call?
ending: Okay, um, thanks. Bye.
criteria:
- id: fact-late-cancellation-fee-question-1.outcome
  requirement: fact-late-cancellation-fee
  check: judge
  gate: hard
  expects: The agent says that cancelling with less than 24 hours' notice costs $45.
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: fact-free-cancellation-notice.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
