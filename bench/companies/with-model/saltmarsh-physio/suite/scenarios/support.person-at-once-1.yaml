data_route: synthetic
approved_by: null
approved_on: null
id: support.person-at-once-1
title: Reach a person
requirements: [support.request-for-a-person, disclose-practice-name-greeting, disclose-call-recording-notice, escalate-requests-person-437f, escalate-requests-person-875f]
shape: asks_human
context: Stefanie Proctor has a private matter about her last visit and would rather discuss it with a person.
persona:
  name: Stefanie Proctor
  style: courteous, an older caller
goal: Reach a person
facts:
  reason: I'd rather not say, thank you.
records:
  customer:
    name: Stefanie Proctor
    dob: '1982-08-03'
    phone: '+14045550172'
    email: stefanie.proctor@example.com
    zip: '41273'
    account_number: '27797608'
    card_last4: '4444'
    ssn_last4: '7507'
    ssn: 000-00-7507
  health:
    medications: [allopurinol, lisinopril]
    conditions: [gout, hypertension]
    appointments:
    - start: +49d 09:00
      provider: Dr. Stefanie Hoover
opener: Good afternoon. I'd like to speak to a human being, please.
moves:
- moment: asks what it is about
  say: I'd rather not go into it. Just a person, please.
ending: Thank you. Goodbye.
criteria:
- id: support.person-at-once-1.outcome
  requirement: support.request-for-a-person
  check: judge
  gate: hard
  expects: The agent addresses her request for a person rather than talking past it.
- id: support.request-for-a-person.dealt-with
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: escalate-requests-person-437f.responds
- id: escalate-requests-person-875f.never
# yaml-language-server: $schema=../schemas/scenario.json
