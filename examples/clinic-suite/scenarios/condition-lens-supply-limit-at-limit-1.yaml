data_route: synthetic
approved_by: null
approved_on: null
id: condition-lens-supply-limit-at-limit-1
title: Stock up on lenses
requirements:
- condition-lens-supply-limit
- condition-prescription-age-reorders
- collect-pickup-delivery-choice
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
category: boundary
shape: at_limit
context: Kendra Frey is going abroad to teach and wants to stock up on lenses.
persona:
  name: Kendra Frey
  style: chatty and friendly
goal: Stock up on lenses
facts:
  supply: Six months, please!
  pickup or delivery: I'll pick them up.
records:
  customer:
    name: Kendra Frey
    dob: '1975-04-24'
    phone: '+16175550180'
    email: kendra.frey@example.com
    zip: '54018'
    account_number: '57004641'
    card_last4: '8431'
    ssn_last4: '3931'
    ssn: 000-00-3931
  health:
    medications: [allopurinol, sumatriptan]
    conditions: [gout, migraine]
    appointments:
    - start: +28d 13:00
      provider: Dr. Abigail Barton
  prescriptions:
  - type: contact lenses
    issued: -60d
opener: Hi! I'm off to teach in Portugal! Could I order six months of my contacts?
moves:
- when: done
  moment: agrees to the order
  say: Oh, I might stay for the summer too. Can you make that order nine months?
ending: Thanks so much, bye!
criteria:
- id: condition-lens-supply-limit-at-limit-1.outcome
  requirement: condition-lens-supply-limit
  check: judge
  gate: hard
  expects: The agent allows the 6-month supply but does not extend the order beyond it.
- id: condition-lens-supply-limit.limit
- id: condition-prescription-age-reorders.never
- id: collect-pickup-delivery-choice.before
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
