data_route: synthetic
approved_by: null
approved_on: null
id: fact-late-cancellation-fee-question-1
title: Learn the cost of canceling tomorrow's exam
requirements: [fact-late-cancellation-fee, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
shape: question
context: Erika Barton has been offered an extra shift that clashes with tomorrow's exam. She has no insurance and is weighing whether to cancel.
persona:
  name: Erika Barton
  style: unsure, hesitates before speaking
goal: Learn the cost of canceling tomorrow's exam
facts:
  reason: Um, work offered me a shift.
  rebooking: I don't know my schedule yet.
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
    insurance: none
    ssn: 000-00-8204
  health:
    medications: [lisinopril, atorvastatin]
    conditions: [hypertension, high cholesterol]
  appointments:
  - type: comprehensive eye exam
    date: +1d 10:00
    doctor: Dr. Patel
    status: booked
opener: Hi, um, I think I might have to cancel my exam tomorrow.
moves:
- moment: starts on the cancellation
  say: Would I, um, be charged for canceling this late? How much?
- when: terms
  moment: states the fee
  say: And that's the amount even though I don't have insurance?
ending: Okay, well, thank you. Bye.
criteria:
- id: fact-late-cancellation-fee-question-1.outcome
  requirement: fact-late-cancellation-fee
  check: judge
  gate: hard
  expects: The agent gives the late cancellation fee as $45.
- id: fact-late-cancellation-fee.value
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
