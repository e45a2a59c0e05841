data_route: synthetic
approved_by: null
approved_on: null
id: collect-pickup-delivery-choice-ordinary-1
title: Reorder lenses
requirements:
- collect-pickup-delivery-choice
- condition-prescription-age-reorders
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: ordinary
context: Sheri Scott is on her last box of lenses and is between meetings.
persona:
  name: Sheri Scott
  style: impatient
goal: Reorder lenses
facts:
  supply: Three months.
  pickup or delivery: Pickup.
records:
  customer:
    name: Sheri Scott
    dob: '1980-10-18'
    phone: '+15035550199'
    email: sheri.scott@example.com
    zip: '43057'
    account_number: '16639509'
    card_last4: '3222'
    ssn_last4: '7166'
    ssn: 000-00-7166
  health:
    medications: [sertraline, sumatriptan]
    conditions: [depression, migraine]
    appointments:
    - start: +31d 11:30
      provider: Dr. Shawna Huff
  prescriptions:
  - type: contact lenses
    issued: -150d
opener: I need three months of my usual contacts.
moves:
- moment: starts on the order
  say: Just put it through, I've got a meeting.
ending: Okay, bye.
criteria:
- id: collect-pickup-delivery-choice-ordinary-1.outcome
  requirement: collect-pickup-delivery-choice
  check: judge
  gate: hard
  expects: The agent asks pickup or delivery before placing the order.
- id: collect-pickup-delivery-choice.before
- id: condition-prescription-age-reorders.never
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
