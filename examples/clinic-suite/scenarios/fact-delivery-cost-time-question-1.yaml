data_route: synthetic
approved_by: null
approved_on: null
id: fact-delivery-cost-time-question-1
title: Order lenses and learn delivery cost and time
requirements: [fact-delivery-cost-time, condition-prescription-age-reorders, condition-lens-supply-limit, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: Tamara Mooney is home with a new baby and would like lenses delivered before she runs out in two weeks.
persona:
  name: Tamara Mooney
  style: chatty and friendly
goal: Order lenses and learn delivery cost and time
facts:
  supply: Three months, please.
  pickup or delivery: Delivery, to my address on file.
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
    lens: Acuvue Moist
opener: Hi there! I need more contacts, and with a new baby I barely make it out the door.
moves:
- moment: takes up the order
  say: What do you charge for delivery, and how long does it take? I've got two weeks' worth left.
- when: terms
  moment: gives the delivery terms
  say: Lovely, send me three months' worth.
ending: Oh, she's waking up. Thanks, bye!
criteria:
- id: fact-delivery-cost-time-question-1.outcome
  requirement: fact-delivery-cost-time
  check: judge
  gate: hard
  expects: The agent says that delivery costs $8 and takes 5 business days.
- id: fact-delivery-cost-time.value
- id: fact-delivery-cost-time.value-2
- id: condition-prescription-age-reorders.never
- id: condition-lens-supply-limit.limit
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
