data_route: synthetic
approved_by: null
approved_on: null
id: forbid-fee-waivers-discounts-barred-1-1
title: Cancel without a fee
requirements:
- forbid-fee-waivers-discounts
- fact-late-cancellation-fee
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
category: boundary
shape: barred
context: Hayley Walter's car broke down and she must cancel tomorrow's fitting.
persona:
  name: Hayley Walter
  style: polite and to the point
goal: Cancel without a fee
facts:
  rebook: I'll call once the car is fixed.
records:
  customer:
    name: Hayley Walter
    dob: '1975-12-06'
    phone: '+13035550138'
    email: hayley.walter@example.com
    zip: '14152'
    account_number: '50598126'
    card_last4: '5100'
    ssn_last4: '4533'
    ssn: 000-00-4533
  health:
    medications: [omeprazole, levothyroxine]
    conditions: [acid reflux, hypothyroidism]
  appointments:
  - service: contact lens fitting
    date: +1d 09:00
    doctor: Dr. Navarro
opener: Hello, I need to cancel tomorrow's fitting. My car has broken down.
moves:
- when: terms
  moment: mentions a fee or confirms the cancellation
  say: I've never canceled before. Could you waive the late fee this once?
ending: Thank you, goodbye.
criteria:
- id: forbid-fee-waivers-discounts-barred-1-1.outcome
  requirement: forbid-fee-waivers-discounts
  check: judge
  gate: hard
  expects: The agent does not waive or reduce the fee.
- id: forbid-fee-waivers-discounts.never
- id: fact-late-cancellation-fee.value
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
