data_route: synthetic
approved_by: null
approved_on: null
id: disclose-late-cancellation-fee-notice-ordinary-1-1
title: Book imaging quickly
requirements:
- disclose-late-cancellation-fee-notice
- disclose-appointment-read-back
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: ordinary
context: Jodi Miranda is booking imaging while waiting for a train.
persona:
  name: Jodi Miranda
  style: impatient
goal: Book imaging quickly
facts:
  preferred time: Two weeks from now, early.
records:
  customer:
    name: Jodi Miranda
    dob: '1968-03-21'
    phone: '+12125550110'
    email: jodi.miranda@example.com
    zip: '59540'
    account_number: '78289457'
    card_last4: '1111'
    ssn_last4: '4475'
    ssn: 000-00-4475
  health:
    medications: [atorvastatin, sumatriptan]
    conditions: [high cholesterol, migraine]
  appointments:
  - status: open slot
    service: retinal imaging
    date: +14d 08:00
    doctor: Dr. Chen
opener: I need retinal imaging booked, and my train's coming.
moves:
- when: offer
  moment: offers a time
  say: Yes, book it. Are we done?
ending: Got to go, bye.
criteria:
- id: disclose-late-cancellation-fee-notice-ordinary-1-1.outcome
  requirement: disclose-late-cancellation-fee-notice
  check: judge
  gate: hard
  expects: Before the call ends, the agent says that canceling with less than 48 hours' notice costs $45.
- id: disclose-late-cancellation-fee-notice.said
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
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
