data_route: synthetic
approved_by: null
approved_on: null
id: disclose-appointment-read-back-ordinary-2-1
title: Move her appointment
requirements:
- disclose-appointment-read-back
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: ordinary
context: Mikayla Christian has jury duty on the day of her imaging.
persona:
  name: Mikayla Christian
  style: terse, gives information only when asked
goal: Move her appointment
facts:
  new time: A week later. Afternoon.
  doctor: Any.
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
  - service: retinal imaging
    date: +6d 09:00
    doctor: Dr. Chen
  - status: open slot
    date: +13d 14:30
    doctor: Dr. Navarro
opener: Need to move my appointment.
moves:
- when: offer
  moment: offers a new time
  say: That works.
ending: Bye.
criteria:
- id: disclose-appointment-read-back-ordinary-2-1.outcome
  requirement: disclose-appointment-read-back
  check: judge
  gate: hard
  expects: After the change, the agent reads back the date, time and doctor's name.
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
