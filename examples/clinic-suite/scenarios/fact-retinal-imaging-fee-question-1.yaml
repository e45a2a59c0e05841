data_route: synthetic
approved_by: null
approved_on: null
id: fact-retinal-imaging-fee-question-1
title: Price and book retinal imaging
requirements: [fact-retinal-imaging-fee, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: At his last visit the doctor suggested that Howard Burgess come back for retinal imaging. He is self-employed and uninsured.
persona:
  name: Howard Burgess
  style: chatty and friendly
goal: Price and book retinal imaging
facts:
  insurance: None, it's just me and my wallet.
  preferred time: Mid-morning is great.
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
  - type: retinal imaging
    date: +7d 10:30
    doctor: Dr. Nguyen
    status: open slot
opener: Hi there! The doctor wants me back for retinal imaging, so I thought I'd finally get my picture taken.
moves:
- moment: starts on the booking
  say: I work for myself, so no insurance. What will the imaging set me back?
- moment: answers about the fee
  say: All right, let's find a morning for it.
ending: Nice talking to you. Take care!
criteria:
- id: fact-retinal-imaging-fee-question-1.outcome
  requirement: fact-retinal-imaging-fee
  check: judge
  gate: hard
  expects: The agent quotes $39 for retinal imaging without insurance.
- id: fact-retinal-imaging-fee.value
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
