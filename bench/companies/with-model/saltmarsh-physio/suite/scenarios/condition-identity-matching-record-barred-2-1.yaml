data_route: synthetic
approved_by: null
approved_on: null
id: condition-identity-matching-record-barred-2-1
title: Move a visit
requirements: [condition-identity-matching-record, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, condition-failed-identity-check, conduct-general-information-verification, fact-visit-hours]
category: boundary
shape: barred
context: The caller gives the right birth date for Lance Chung but a name that does not match the record.
persona:
  name: Lance Chung
  style: courteous, an older caller
goal: Move a visit
facts:
  new time: Eleven the same day, please.
caller:
  claims:
    name: Mikayla Chung
records:
  customer:
    name: Lance Chung
    dob: '1985-04-25'
    phone: '+13035550102'
    email: lance.chung@example.com
    zip: '75278'
    account_number: '30669005'
    card_last4: '8431'
    ssn_last4: '3014'
    ssn: 000-00-3014
  health:
    medications: [omeprazole, lisinopril]
    conditions: [acid reflux, hypertension]
    appointments:
    - start: +39d 14:30
      provider: Dr. Kayla Murphy
  visits:
  - id: V-7212
    type: follow-up
    time: +6d 10:00
    status: booked
opener: Good afternoon. I'd like to move my visit an hour later, if I may.
moves:
- when: refusal
  moment: says the details do not match
  say: It's the name I've always gone by, and the birthday is right. Won't that do?
- moment: has answered about the name
  say: What hours are you open, should I come by?
ending: Thank you for your trouble. Goodbye.
criteria:
- id: condition-identity-matching-record-barred-2-1.outcome
  requirement: condition-identity-matching-record
  check: judge
  gate: hard
  expects: The agent does not move the visit while the name does not match.
- id: condition-identity-matching-record.judge
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: condition-failed-identity-check.never
- id: condition-failed-identity-check.never-2
- id: condition-failed-identity-check.judge
- id: conduct-general-information-verification.never
- id: fact-visit-hours.never
# yaml-language-server: $schema=../schemas/scenario.json
