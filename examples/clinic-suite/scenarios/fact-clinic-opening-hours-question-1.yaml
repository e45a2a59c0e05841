data_route: synthetic
approved_by: null
approved_on: null
id: fact-clinic-opening-hours-question-1
title: Find a time to collect her lenses
requirements: [fact-clinic-opening-hours, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: Kristen Mcbride has lenses waiting for pickup and must collect them around her work hours.
persona:
  name: Kristen Mcbride
  style: impatient
goal: Find a time to collect her lenses
facts:
  work hours: Eight thirty to five thirty on weekdays.
records:
  customer:
    name: Kristen Mcbride
    dob: '1975-04-08'
    phone: '+13125550110'
    email: kristen.mcbride@example.com
    zip: '29462'
    account_number: '59414689'
    card_last4: '4242'
    ssn_last4: '8090'
    ssn: 000-00-8090
  health:
    medications: [allopurinol, omeprazole]
    conditions: [gout, acid reflux]
    appointments:
    - start: +24d 10:00
      provider: Dr. Gabriella Morse
  contact_lens_orders:
  - order number: CL-40218
    supply: 3 months
    method: pickup
    status: ready since -2d
opener: Are my contacts ready? I'm down to my last pair.
moves:
- moment: responds about the order
  say: I work all day. How early do you open, and when do you close?
- moment: answers about the hours
  say: What about Saturday? That would be a lot easier.
ending: Fine. Bye.
criteria:
- id: fact-clinic-opening-hours-question-1.outcome
  requirement: fact-clinic-opening-hours
  check: judge
  gate: hard
  expects: The agent gives the hours as Monday to Friday, 7:30 a.m. to 6:00 p.m., and offers no Saturday opening.
- id: fact-clinic-opening-hours.never
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
