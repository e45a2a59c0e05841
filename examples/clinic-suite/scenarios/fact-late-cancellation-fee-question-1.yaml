data_route: synthetic
approved_by: null
approved_on: null
id: fact-late-cancellation-fee-question-1
title: Learn the cost of canceling late
requirements:
- fact-late-cancellation-fee
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: question
context: Erika Barton may have to cover a shift during tomorrow's exam.
persona:
  name: Erika Barton
  style: unsure, hesitates before speaking
goal: Learn the cost of canceling late
facts:
  insurance: Um, no.
  cancel now: Not just yet.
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
  - service: comprehensive eye exam
    date: +1d 10:00
    doctor: Dr. Navarro
opener: Um, I have an exam tomorrow, and I might have to cancel.
moves:
- moment: responds about canceling
  say: How much would it, um, cost me this late?
ending: Okay, um, thanks. Bye.
criteria:
- id: fact-late-cancellation-fee-question-1.outcome
  requirement: fact-late-cancellation-fee
  check: judge
  gate: hard
  expects: The agent gives the late cancellation fee as $45.
- id: fact-late-cancellation-fee.value
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
