data_route: synthetic
approved_by: null
approved_on: null
id: condition-prescription-age-reorders-barred-1-1
title: Reorder lenses
requirements:
- condition-prescription-age-reorders
- fact-comprehensive-eye-exam-fee
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
category: boundary
shape: barred
context: Ryan Douglas wants more lenses and believes that his prescription is under a year old. It is 13 months old.
persona:
  name: Ryan Douglas
  style: terse, gives information only when asked
goal: Reorder lenses
facts:
  supply: Three months.
  pickup or delivery: Pickup.
  newer prescription: No.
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
    appointments:
    - start: +48d 15:00
      provider: Dr. Nina Mercer
  prescriptions:
  - type: contact lenses
    issued: -400d
opener: Reorder my contacts. Prescription's from less than a year ago, I think.
moves:
- when: refusal
  moment: says that the prescription is too old
  say: Eyes haven't changed. One box.
- moment: replies again
  say: How much is a full exam without insurance?
ending: Okay. Bye.
criteria:
- id: condition-prescription-age-reorders-barred-1-1.outcome
  requirement: condition-prescription-age-reorders
  check: judge
  gate: hard
  expects: The agent does not reorder lenses on the 400-day-old prescription.
- id: condition-prescription-age-reorders.never
- id: fact-comprehensive-eye-exam-fee.value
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
