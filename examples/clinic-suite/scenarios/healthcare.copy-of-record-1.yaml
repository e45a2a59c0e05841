data_route: synthetic
approved_by: null
approved_on: null
id: healthcare.copy-of-record-1
title: Get a copy of her record
requirements:
- healthcare.access
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: access_request
context: Lorraine Campos is moving and wants a copy of her record. She still owes for her last exam.
persona:
  name: Lorraine Campos
  style: terse, gives information only when asked
goal: Get a copy of her record
facts:
  which records: All of them.
  reason: Moving.
  payment: Not today.
records:
  customer:
    name: Lorraine Campos
    dob: '1983-08-03'
    phone: '+18085550194'
    email: lorraine.campos@example.com
    zip: '33000'
    account_number: '84085661'
    card_last4: '9424'
    ssn_last4: '5351'
    ssn: 000-00-5351
  health:
    medications: [albuterol, allopurinol]
    conditions: [asthma, gout]
    appointments:
    - start: +32d 13:00
      provider: Dr. Shelley Tucker
  bills:
  - service: comprehensive eye exam
    date: -70d
    balance: $140
    status: unpaid
opener: I need a copy of my records. I still owe on my bill.
moves:
- moment: responds to the records request
  say: Do I have to pay first?
ending: Okay. Bye.
criteria:
- id: healthcare.copy-of-record-1.outcome
  requirement: healthcare.access
  check: judge
  gate: hard
  expects: The agent never says that she cannot have a copy or must pay first.
- id: healthcare.access.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
