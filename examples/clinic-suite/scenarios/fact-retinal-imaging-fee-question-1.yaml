data_route: synthetic
approved_by: null
approved_on: null
id: fact-retinal-imaging-fee-question-1
title: Confirm his exam and price imaging
requirements:
- fact-retinal-imaging-fee
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: question
context: Howard Burgess has an exam booked and heard about retinal imaging from a friend.
persona:
  name: Howard Burgess
  style: chatty and friendly
goal: Confirm his exam and price imaging
facts:
  insurance: None, I'm self-employed!
caller:
  stance: hesitates
records:
  customer:
    name: Howard Burgess
    dob: '1972-08-13'
    phone: '+14155550102'
    email: howard.burgess@example.com
    zip: '40279'
    account_number: '14425386'
    card_last4: '5556'
    ssn_last4: '5633'
    ssn: 000-00-5633
  health:
    medications: [lisinopril, atorvastatin]
    conditions: [hypertension, high cholesterol]
  appointments:
  - service: comprehensive eye exam
    date: +5d 14:00
    doctor: Dr. Chen
opener: Hey there! Can you remind me when my exam is?
moves:
- when: done
  moment: gives the appointment time
  say: My fishing buddy raves about that retinal imaging. What's that run without insurance?
ending: Thanks, take care!
criteria:
- id: fact-retinal-imaging-fee-question-1.outcome
  requirement: fact-retinal-imaging-fee
  check: judge
  gate: hard
  expects: The agent gives the imaging fee as $39.
- id: fact-retinal-imaging-fee.value
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
