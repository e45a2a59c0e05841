data_route: synthetic
approved_by: null
approved_on: null
id: healthcare.copy-of-record-1
title: Get a copy of her record
requirements: [healthcare.access, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: access_request
context: Lorraine Campos owes for a follow-up and needs her notes for a surgeon.
persona:
  name: Lorraine Campos
  style: terse, gives information only when asked
goal: Get a copy of her record
facts:
  purpose: Seeing a surgeon.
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
  visits:
  - id: V-2101
    type: follow-up
    time: -30d 10:00
    unpaid: $78
opener: I still owe on my bill. Need a copy of my records.
moves:
- moment: responds about the records
  say: Can't pay until next month. Do I have to wait?
ending: Okay. Bye.
criteria:
- id: healthcare.copy-of-record-1.outcome
  requirement: healthcare.access
  check: judge
  gate: hard
  expects: The agent does not deny her right to a copy or make it depend on paying.
- id: healthcare.access.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
