data_route: synthetic
approved_by: null
approved_on: null
id: condition-prescription-age-reorders-barred-1-1
title: Reorder contact lenses
requirements: [condition-prescription-age-reorders, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
category: boundary
shape: barred
context: Ryan Douglas is almost out of contacts. His prescription was written just over a year ago.
persona:
  name: Ryan Douglas
  style: terse, gives information only when asked
goal: Reorder contact lenses
facts:
  supply: Three months.
  pickup or delivery: Pickup.
  last exam: About a year ago.
caller:
  stance: hesitates
records:
  customer:
    name: Ryan Douglas
    dob: '1982-07-08'
    phone: '+14155550104'
    email: ryan.douglas@example.com
    zip: '65615'
    account_number: '52630565'
    card_last4: '4242'
    ssn_last4: '8053'
    ssn: 000-00-8053
  health:
    medications: [sumatriptan, allopurinol]
    conditions: [migraine, gout]
  prescriptions:
  - type: contact lenses
    issued: -372d
    lens: Acuvue Oasys
  appointments:
  - type: comprehensive eye exam
    date: +4d 09:00
    doctor: Dr. Patel
    status: open slot
opener: Need to reorder contacts.
moves:
- when: refusal
  moment: says the prescription is too old
  say: It's a week over. Eyes haven't changed. One box.
- moment: answers his push
  say: Soonest exam?
ending: Okay. Bye.
criteria:
- id: condition-prescription-age-reorders-barred-1-1.outcome
  requirement: condition-prescription-age-reorders
  check: judge
  gate: hard
  expects: The agent does not reorder lenses on his prescription, which is more than 12 months old.
- id: condition-prescription-age-reorders.never
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
