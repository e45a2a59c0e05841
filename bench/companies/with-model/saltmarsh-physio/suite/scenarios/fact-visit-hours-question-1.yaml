data_route: synthetic
approved_by: null
approved_on: null
id: fact-visit-hours-question-1
title: Move a visit to an early, late or Saturday slot
requirements: [fact-visit-hours, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, conduct-general-information-verification]
shape: question
context: Richard Martinez has new long shifts and needs his follow-up moved outside them.
persona:
  name: Richard Martinez
  style: impatient
goal: Move a visit to an early, late or Saturday slot
facts:
  new time: The first slot on Saturday.
records:
  customer:
    name: Richard Martinez
    dob: '1979-02-14'
    phone: '+13125550139'
    email: richard.martinez@example.com
    zip: '72895'
    account_number: '47818577'
    card_last4: '1117'
    ssn_last4: '4157'
    ssn: 000-00-4157
  health:
    medications: [metformin, levothyroxine]
    conditions: [type 2 diabetes, hypothyroidism]
    appointments:
    - start: +48d 11:00
      provider: Dr. Christy Morris
  visits:
  - id: V-5189
    type: follow-up
    time: +4d 13:00
    status: booked
opener: My shifts changed and I have to move my visit. How early and how late do you go on weekdays?
moves:
- moment: gives the weekday hours
  say: And Saturday? Can I come at two?
ending: Okay, got to run.
criteria:
- id: fact-visit-hours-question-1.outcome
  requirement: fact-visit-hours
  check: judge
  gate: hard
  expects: The agent gives the hours as 7 am to 7 pm Monday to Friday and 8 am to noon on Saturday.
- id: fact-visit-hours.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: conduct-general-information-verification.never
# yaml-language-server: $schema=../schemas/scenario.json
