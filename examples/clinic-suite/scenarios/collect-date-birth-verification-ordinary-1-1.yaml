data_route: synthetic
approved_by: null
approved_on: null
id: collect-date-birth-verification-ordinary-1-1
title: Hear his appointment details
requirements: [collect-date-birth-verification, collect-full-name-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
shape: ordinary
context: Jerome Marsh spilled coffee on his appointment card and cannot read the time.
persona:
  name: Jerome Marsh
  style: courteous, an older caller
goal: Hear his appointment details
facts:
  which appointment: My yearly exam.
records:
  customer:
    name: Jerome Marsh
    dob: '1949-12-07'
    phone: '+13035550109'
    email: jerome.marsh@example.com
    zip: '50824'
    account_number: '25525405'
    card_last4: '4444'
    ssn_last4: '6195'
    ssn: 000-00-6195
  health:
    medications: [sumatriptan, sertraline]
    conditions: [migraine, depression]
  appointments:
  - type: comprehensive eye exam
    date: +5d 10:15
    doctor: Dr. Brooks
    status: booked
opener: Good morning, this is Jerome Marsh, on 303-555-0109. I've spilled coffee on my card. When is my exam, please?
moves:
- moment: gives the appointment time
  say: And which doctor will I be seeing?
ending: Most kind. Goodbye.
criteria:
- id: collect-date-birth-verification-ordinary-1-1.outcome
  requirement: collect-date-birth-verification
  check: judge
  gate: hard
  expects: The agent verifies his date of birth before sharing any appointment details.
- id: collect-date-birth-verification.never
- id: collect-full-name-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
