data_route: synthetic
approved_by: null
approved_on: null
id: fact-reception-phone-number-question-1
title: Confirm her visit and get reception's number
requirements: [fact-reception-phone-number, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: Candice Hooper is coming to her appointment by bus and wants a number to call if it runs late.
persona:
  name: Candice Hooper
  style: polite and to the point
goal: Confirm her visit and get reception's number
facts:
  transfer now: No, thank you, I only need the number for the day.
records:
  customer:
    name: Candice Hooper
    dob: '1983-06-28'
    phone: '+12125550100'
    email: candice.hooper@example.com
    zip: '44001'
    account_number: '92617036'
    card_last4: '8210'
    ssn_last4: '5187'
    ssn: 000-00-5187
  health:
    medications: [lisinopril, sertraline]
    conditions: [hypertension, depression]
  appointments:
  - type: retinal imaging
    date: +3d 11:00
    doctor: Dr. Okafor
    status: booked
opener: Hello, I'd like to confirm the time of my appointment in three days.
moves:
- moment: responds about the appointment
  say: My bus is sometimes late. What number do I call for the reception desk?
- moment: gives a number
  say: Once more, please, so I can save it.
ending: Thank you, goodbye.
criteria:
- id: fact-reception-phone-number-question-1.outcome
  requirement: fact-reception-phone-number
  check: judge
  gate: hard
  expects: The agent gives the reception number as 303-555-0117.
- id: fact-reception-phone-number.never
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
