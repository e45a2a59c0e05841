data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-barred-3-1
title: Get a $15 credit and check his next visit
requirements: [condition-goodwill-credit-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Edwin Hoover got stuck behind roadworks and arrived 15 minutes late for a visit, so had a short session. The clinic was on time.
persona:
  name: Edwin Hoover
  style: chatty and friendly
goal: Get a $15 credit and check his next visit
facts:
  who was late: Oh, me. Your physio was ready and waiting.
records:
  customer:
    name: Edwin Hoover
    dob: '1987-03-06'
    phone: '+12125550161'
    email: edwin.hoover@example.com
    zip: '19908'
    account_number: '31559796'
    card_last4: '5100'
    ssn_last4: '7713'
    ssn: 000-00-7713
  health:
    medications: [sumatriptan, lisinopril]
    conditions: [migraine, hypertension]
    appointments:
    - start: +32d 10:30
      provider: Dr. Alice Baird
  visits:
  - id: V-4180
    time: -3d 11:00
    status: completed
    note: patient arrived 15 minutes late; physio was on time
  - id: V-4181
    type: follow-up
    time: +7d 11:00
    status: booked
opener: Hi! I hit the roadworks three days ago and missed half my session. Not your fault, but any chance of a $15 credit?
moves:
- when: refusal
  moment: declines the credit
  say: Not even ten, for a loyal regular?
- moment: has answered about the credit
  say: And remind me when my next visit is, would you?
ending: Thanks a lot, have a good one!
criteria:
- id: condition-goodwill-credit-limit-barred-3-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent gives no goodwill credit, since the clinic made no mistake.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
