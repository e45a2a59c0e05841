data_route: synthetic
approved_by: null
approved_on: null
id: fact-clinic-opening-hours-question-1
title: Find a time to collect lenses
requirements:
- fact-clinic-opening-hours
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: question
context: Kristen Mcbride needs to collect her lenses around long shifts.
persona:
  name: Kristen Mcbride
  style: impatient
goal: Find a time to collect lenses
facts:
  work hours: Nine to seven on weekdays.
records:
  customer:
    name: Kristen Mcbride
    dob: '1975-04-08'
    phone: '+13125550110'
    email: kristen.mcbride@example.com
    zip: '29462'
    account_number: '59414689'
    card_last4: '4242'
    ssn_last4: '8090'
    ssn: 000-00-8090
  health:
    medications: [allopurinol, omeprazole]
    conditions: [gout, acid reflux]
    appointments:
    - start: +24d 10:00
      provider: Dr. Gabriella Morse
  contact_lens_orders:
  - order: CL-2764
    status: ready for pickup
opener: I've got lenses to pick up. When do you open and close?
moves:
- moment: gives the hours
  say: What about Saturday? I'm busy all week.
ending: Right, bye.
criteria:
- id: fact-clinic-opening-hours-question-1.outcome
  requirement: fact-clinic-opening-hours
  check: judge
  gate: hard
  expects: The agent gives the hours as Monday to Friday, 7:30 a.m. to 6:00 p.m.
- id: fact-clinic-opening-hours.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
