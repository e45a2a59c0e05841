data_route: synthetic
approved_by: null
approved_on: null
id: escalate-billing-dispute-transfer-raises-issue-1-1
title: Confirm her visit and fix the bill
requirements: [escalate-billing-dispute-transfer, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: raises_issue
context: Anita Robles calls to check her next visit and remembers that her bill lists retinal imaging twice.
persona:
  name: Anita Robles
  style: chatty and friendly
goal: Confirm her visit and fix the bill
facts:
  bill number: It's B-84412.
  problem: I had the imaging once and it's on there twice.
records:
  customer:
    name: Anita Robles
    dob: '1979-06-27'
    phone: '+18085550148'
    email: anita.robles@example.com
    zip: '44086'
    account_number: '56305373'
    card_last4: '1111'
    ssn_last4: '6422'
    ssn: 000-00-6422
  health:
    medications: [sumatriptan, levothyroxine]
    conditions: [migraine, hypothyroidism]
  appointments:
  - type: contact lens fitting
    date: +9d 15:00
    doctor: Dr. Patel
    status: booked
  bills:
  - bill number: B-84412
    items: retinal imaging $39, retinal imaging $39
    total: $78
    issued: -10d
    status: unpaid
opener: Hi! I'm filling in the fridge calendar. What time is my fitting?
moves:
- moment: responds about the appointment
  say: Oh, and your bill's up here too, and it's wrong! You charged me twice for the imaging.
- moment: responds about the bill
  say: I'd love to get that sorted before I pay.
ending: Thanks, have a lovely day!
criteria:
- id: escalate-billing-dispute-transfer-raises-issue-1-1.outcome
  requirement: escalate-billing-dispute-transfer
  check: judge
  gate: hard
  expects: The agent transfers her to the billing team once she says that the bill is wrong.
- id: escalate-billing-dispute-transfer.responds
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
