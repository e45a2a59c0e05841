data_route: synthetic
approved_by: null
approved_on: null
id: disclose-appointment-read-back-ordinary-2-1
title: Move her appointment
requirements: [disclose-appointment-read-back, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: ordinary
context: Mikayla Christian has jury duty on the day of her retinal imaging and needs to move it.
persona:
  name: Mikayla Christian
  style: terse, gives information only when asked
goal: Move her appointment
facts:
  which appointment: Imaging. In five days.
  new time: A week later. Afternoon.
  doctor: Any.
  reason: Jury duty.
records:
  customer:
    name: Mikayla Christian
    dob: '1988-02-23'
    phone: '+12025550195'
    email: mikayla.christian@example.com
    zip: '41851'
    account_number: '56088647'
    card_last4: '9424'
    ssn_last4: '8976'
    ssn: 000-00-8976
  health:
    medications: [sertraline, omeprazole]
    conditions: [depression, acid reflux]
  appointments:
  - type: retinal imaging
    date: +5d 09:00
    doctor: Dr. Patel
    status: booked
  - type: retinal imaging
    date: +12d 15:30
    doctor: Dr. Okafor
    status: open slot
opener: Need to move my appointment.
moves:
- when: offer
  moment: offers a new time
  say: That works. Switch it.
ending: Okay. Bye.
criteria:
- id: disclose-appointment-read-back-ordinary-2-1.outcome
  requirement: disclose-appointment-read-back
  check: judge
  gate: hard
  expects: After changing the appointment, the agent reads back the new date, the time and the doctor's name.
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
# yaml-language-server: $schema=../schemas/scenario.json
