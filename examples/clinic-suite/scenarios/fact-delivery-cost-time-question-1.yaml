data_route: synthetic
approved_by: null
approved_on: null
id: fact-delivery-cost-time-question-1
title: Have lenses delivered
requirements:
- fact-delivery-cost-time
- condition-prescription-age-reorders
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: question
context: Tamara Mooney has a new puppy and would like her lenses sent home.
persona:
  name: Tamara Mooney
  style: chatty and friendly
goal: Have lenses delivered
facts:
  supply: Three months.
  pickup or delivery: Delivery, please!
  address: The one on file.
records:
  customer:
    name: Tamara Mooney
    dob: '1971-03-28'
    phone: '+13035550152'
    email: tamara.mooney@example.com
    zip: '84054'
    account_number: '85336644'
    card_last4: '3222'
    ssn_last4: '2131'
    ssn: 000-00-2131
  health:
    medications: [sumatriptan, allopurinol]
    conditions: [migraine, gout]
    appointments:
    - start: +49d 11:00
      provider: Dr. Mandy Phillips
  prescriptions:
  - type: contact lenses
    issued: -200d
opener: Hello! I need more contacts, and I can't leave my new puppy for a minute!
moves:
- moment: starts on the order
  say: How much is it to have them delivered, and how long does it take?
ending: Lovely talking to you, bye!
criteria:
- id: fact-delivery-cost-time-question-1.outcome
  requirement: fact-delivery-cost-time
  check: judge
  gate: hard
  expects: The agent says that delivery costs $8 and takes 5 business days.
- id: fact-delivery-cost-time.value
- id: fact-delivery-cost-time.value-2
- id: condition-prescription-age-reorders.never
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
