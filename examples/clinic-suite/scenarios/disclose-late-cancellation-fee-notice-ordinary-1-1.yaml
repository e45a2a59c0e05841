data_route: synthetic
approved_by: null
approved_on: null
id: disclose-late-cancellation-fee-notice-ordinary-1-1
title: Book a fitting quickly
requirements: [disclose-late-cancellation-fee-notice, disclose-appointment-read-back, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
shape: ordinary
context: Jodi Miranda wants contacts for her soccer league and is calling between meetings to book a fitting.
persona:
  name: Jodi Miranda
  style: impatient
goal: Book a fitting quickly
facts:
  preferred time: As late in the day as possible.
  doctor: Whoever's free.
  insurance: I'm paying myself.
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
  - type: contact lens fitting
    date: +6d 17:00
    doctor: Dr. Nguyen
    status: open slot
opener: I've got two minutes. I need a contact lens fitting, late in the day.
moves:
- when: offer
  moment: offers a time
  say: Yes, book it.
- when: done
  moment: confirms the booking
  say: Are we done? My meeting's starting.
ending: Got to go. Bye.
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
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
