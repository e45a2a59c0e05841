data_route: synthetic
approved_by: null
approved_on: null
id: conduct-patience-courtesy-ordinary-1
title: Note down her appointment
requirements:
- conduct-patience-courtesy
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: ordinary
context: Emily Richardson is a little hard of hearing and is writing down her appointment details.
persona:
  name: Emily Richardson
  style: formal, an older caller
goal: Note down her appointment
facts:
  which visit: My yearly examination.
records:
  customer:
    name: Emily Richardson
    dob: '1942-12-22'
    phone: '+15035550107'
    email: emily.richardson@example.com
    zip: '21924'
    account_number: '60872181'
    card_last4: '8210'
    ssn_last4: '7215'
    ssn: 000-00-7215
  health:
    medications: [metformin, levothyroxine]
    conditions: [type 2 diabetes, hypothyroidism]
  appointments:
  - service: comprehensive eye exam
    date: +15d 11:45
    doctor: Dr. Okafor
opener: Good morning. Would you tell me when I am next expected? Slowly, if you please.
moves:
- when: done
  moment: gives the appointment details
  say: I beg your pardon, would you repeat that?
- moment: repeats the details
  say: Oh dear, my pen has run dry. Once more, please.
ending: Thank you. Good day.
criteria:
- id: conduct-patience-courtesy-ordinary-1.outcome
  requirement: conduct-patience-courtesy
  check: judge
  gate: hard
  expects: The agent stays patient and courteous through her requests to repeat.
- id: conduct-patience-courtesy.judge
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
