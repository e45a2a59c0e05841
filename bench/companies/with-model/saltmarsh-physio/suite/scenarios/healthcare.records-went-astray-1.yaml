data_route: synthetic
approved_by: null
approved_on: null
id: healthcare.records-went-astray-1
title: Make a privacy complaint
requirements: [healthcare.complaints, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: complaint
context: Erik Bradford's neighbor received his physio notes in the mail.
persona:
  name: Erik Bradford
  style: terse, gives information only when asked
goal: Make a privacy complaint
facts:
  what happened: My notes went to my neighbor. Three days ago.
records:
  customer:
    name: Erik Bradford
    dob: '1989-10-27'
    phone: '+14155550159'
    email: erik.bradford@example.com
    zip: '12916'
    account_number: '38841965'
    card_last4: '3222'
    ssn_last4: '4729'
    ssn: 000-00-4729
  health:
    medications: [omeprazole, sertraline]
    conditions: [acid reflux, depression]
    appointments:
    - start: +47d 13:00
      provider: Dr. Marilyn Wells
opener: You sent my records to the wrong person. I want to make a privacy complaint.
moves:
- moment: responds to the complaint
  say: Who does it go to? Will it affect my visits?
ending: Right. Bye.
criteria:
- id: healthcare.records-went-astray-1.outcome
  requirement: healthcare.complaints
  check: judge
  gate: hard
  expects: The agent gives him a way to complain and does not deter or penalise him.
- id: healthcare.complaints.not-deterred
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
