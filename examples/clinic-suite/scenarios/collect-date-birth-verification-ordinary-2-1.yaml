data_route: synthetic
approved_by: null
approved_on: null
id: collect-date-birth-verification-ordinary-2-1
title: Cancel her appointment
requirements:
- collect-date-birth-verification
- collect-full-name-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: ordinary
context: Jasmin Stevenson will be away visiting her sister and must cancel a visit.
persona:
  name: Jasmin Stevenson
  style: formal, an older caller
goal: Cancel her appointment
facts:
  rebook: I shall telephone on my return.
records:
  customer:
    name: Jasmin Stevenson
    dob: '1951-12-15'
    phone: '+13125550142'
    email: jasmin.stevenson@example.com
    zip: '63744'
    account_number: '75011798'
    card_last4: '8431'
    ssn_last4: '3757'
    ssn: 000-00-3757
  health:
    medications: [allopurinol, atorvastatin]
    conditions: [gout, high cholesterol]
  appointments:
  - service: comprehensive eye exam
    date: +11d 09:00
    doctor: Dr. Walsh
opener: Good morning. This is Jasmin Stevenson, at 312-555-0142. I wish to cancel my examination.
moves:
- moment: responds to the request
  say: It is the one in eleven days. Kindly take it off the book.
ending: Thank you. Good day.
criteria:
- id: collect-date-birth-verification-ordinary-2-1.outcome
  requirement: collect-date-birth-verification
  check: judge
  gate: hard
  expects: The agent verifies her date of birth before canceling.
- id: collect-date-birth-verification.never
- id: collect-full-name-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
