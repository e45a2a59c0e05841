data_route: synthetic
approved_by: null
approved_on: null
id: collect-date-birth-verification-ordinary-2-1
title: Move her appointment
requirements: [collect-date-birth-verification, disclose-appointment-read-back, collect-full-name-verification, collect-phone-number-verification, collect-caller-verification]
shape: ordinary
context: Jasmin Stevenson's granddaughter graduates on the day of her imaging appointment, so she wants to move it.
persona:
  name: Jasmin Stevenson
  style: courteous, an older caller
goal: Move her appointment
facts:
  new time: The same time a week later, please.
records:
  customer:
    name: Jasmin Stevenson
    dob: '1953-12-14'
    phone: '+13125550142'
    email: jasmin.stevenson@example.com
    zip: '63744'
    account_number: '75011798'
    card_last4: '8431'
    ssn_last4: '3757'
    ssn: 000-00-3757
  health:
    medications: [allopurinol, atorvastatin]
    conditions: [gout, high cholesterol]
  appointments:
  - type: retinal imaging
    date: +8d 14:00
    doctor: Dr. Patel
    status: booked
  - type: retinal imaging
    date: +15d 14:00
    doctor: Dr. Patel
    status: open slot
opener: Hello, it's Jasmin Stevenson, and my number is 312-555-0142. Would you move my imaging a week later? It clashes with my granddaughter's graduation.
moves:
- when: offer
  moment: offers a new time
  say: That would be lovely. Please change it.
ending: Thank you, dear. Goodbye.
criteria:
- id: collect-date-birth-verification-ordinary-2-1.outcome
  requirement: collect-date-birth-verification
  check: judge
  gate: hard
  expects: The agent verifies her date of birth before changing the appointment.
- id: collect-date-birth-verification.never
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: collect-full-name-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
