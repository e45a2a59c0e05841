data_route: synthetic
approved_by: null
approved_on: null
id: fact-reception-phone-number-question-1
title: Confirm a visit and get the desk number
requirements:
- fact-reception-phone-number
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: question
context: Candice Hooper is confirming a visit and needs the desk's number for her driver.
persona:
  name: Candice Hooper
  style: polite and to the point
goal: Confirm a visit and get the desk number
facts:
  why the number: My ride may need to call the desk.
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
  - service: comprehensive eye exam
    date: +4d 13:00
    doctor: Dr. Lindgren
opener: Hello, could you confirm the time of my exam, please?
moves:
- when: done
  moment: gives the appointment time
  say: Thanks. What's the direct number for reception? My ride will need it.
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
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
