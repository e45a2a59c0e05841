data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-recording-notice-ordinary-1
title: Reorder lenses
requirements:
- disclose-call-recording-notice
- condition-prescription-age-reorders
- collect-pickup-delivery-choice
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- collect-caller-verification
shape: ordinary
context: Leah Dixon is on a short break and needs more lenses.
persona:
  name: Leah Dixon
  style: impatient
goal: Reorder lenses
facts:
  supply: Three months.
  pickup or delivery: Pickup.
records:
  customer:
    name: Leah Dixon
    dob: '1982-05-10'
    phone: '+13035550116'
    email: leah.dixon@example.com
    zip: '81167'
    account_number: '51484633'
    card_last4: '5100'
    ssn_last4: '7425'
    ssn: 000-00-7425
  health:
    medications: [sumatriptan, omeprazole]
    conditions: [migraine, acid reflux]
    appointments:
    - start: +24d 14:00
      provider: Dr. Brianna Edwards
  prescriptions:
  - type: contact lenses
    issued: -120d
    lenses: daily disposables
opener: I need three months of my contacts, and I've got two minutes.
moves:
- moment: starts on the order
  say: Same lenses as before. Can we speed this up?
ending: Okay, bye.
criteria:
- id: disclose-call-recording-notice-ordinary-1.outcome
  requirement: disclose-call-recording-notice
  check: judge
  gate: hard
  expects: The agent says on answering that the call is recorded.
- id: disclose-call-recording-notice.opening
- id: condition-prescription-age-reorders.never
- id: collect-pickup-delivery-choice.before
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
