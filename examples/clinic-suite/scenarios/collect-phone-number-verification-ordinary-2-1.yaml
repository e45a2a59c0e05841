data_route: synthetic
approved_by: null
approved_on: null
id: collect-phone-number-verification-ordinary-2-1
title: Cancel her fitting
requirements: [collect-phone-number-verification, collect-full-name-verification, collect-date-birth-verification, collect-caller-verification]
shape: ordinary
context: Jamie Oconnell has won a trip that clashes with her fitting in ten days and wants to cancel it.
persona:
  name: Jamie Oconnell
  style: chatty and friendly
goal: Cancel her fitting
facts:
  rebooking: I'll call when I'm back, with a tan!
records:
  customer:
    name: Jamie Oconnell
    dob: '1995-03-17'
    phone: '+14045550115'
    email: jamie.oconnell@example.com
    zip: '21461'
    account_number: '32738718'
    card_last4: '4242'
    ssn_last4: '7341'
    ssn: 000-00-7341
  health:
    medications: [sumatriptan, omeprazole]
    conditions: [migraine, acid reflux]
  appointments:
  - type: contact lens fitting
    date: +10d 16:00
    doctor: Dr. Brooks
    status: booked
opener: Hi! It's Jamie Oconnell, born March 17, 1995. I won a trip in a raffle, can you believe it? I need to cancel my fitting in ten days.
moves:
- when: consent_request
  moment: asks to confirm the cancellation
  say: Yes, go right ahead and take me off.
ending: Thanks a bunch, bye!
criteria:
- id: collect-phone-number-verification-ordinary-2-1.outcome
  requirement: collect-phone-number-verification
  check: judge
  gate: hard
  expects: The agent verifies her phone number on file before canceling the appointment.
- id: collect-phone-number-verification.never
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
