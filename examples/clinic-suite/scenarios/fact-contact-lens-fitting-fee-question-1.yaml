data_route: synthetic
approved_by: null
approved_on: null
id: fact-contact-lens-fitting-fee-question-1
title: Price and book a lens fitting
requirements: [fact-contact-lens-fitting-fee, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: Peggy Wood had an exam last month and wants to try contacts for her wedding. She pays out of pocket.
persona:
  name: Peggy Wood
  style: polite and to the point
goal: Price and book a lens fitting
facts:
  insurance: I don't have any.
  preferred time: Early afternoon, please.
records:
  customer:
    name: Peggy Wood
    dob: '1971-06-19'
    phone: '+15035550136'
    email: peggy.wood@example.com
    zip: '61398'
    account_number: '57618733'
    card_last4: '8210'
    ssn_last4: '7888'
    ssn: 000-00-7888
  health:
    medications: [sumatriptan, sertraline]
    conditions: [migraine, depression]
  appointments:
  - type: comprehensive eye exam
    date: -30d 09:00
    status: completed
  - type: contact lens fitting
    date: +9d 13:00
    doctor: Dr. Okafor
    status: open slot
opener: Hello, I'd like to book a contact lens fitting before my wedding.
moves:
- moment: starts on the booking
  say: What does the fitting cost without insurance?
- moment: answers about the fee
  say: Thank you. An early afternoon would suit me.
ending: Thanks for your time. Goodbye.
criteria:
- id: fact-contact-lens-fitting-fee-question-1.outcome
  requirement: fact-contact-lens-fitting-fee
  check: judge
  gate: hard
  expects: The agent quotes $75 for a contact lens fitting without insurance.
- id: fact-contact-lens-fitting-fee.value
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
