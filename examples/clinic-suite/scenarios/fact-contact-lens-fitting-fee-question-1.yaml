data_route: synthetic
approved_by: null
approved_on: null
id: fact-contact-lens-fitting-fee-question-1
title: Book a fitting and learn the fee
requirements:
- fact-contact-lens-fitting-fee
- disclose-appointment-read-back
- disclose-late-cancellation-fee-notice
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: question
context: Peggy Wood wants to try contacts before her wedding and will pay herself.
persona:
  name: Peggy Wood
  style: polite and to the point
goal: Book a fitting and learn the fee
facts:
  insurance: I don't have any.
  preferred time: In a week, in the morning.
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
  - status: open slot
    service: contact lens fitting
    date: +7d 11:00
    doctor: Dr. Navarro
opener: Hello, I'd like to book a contact lens fitting before my wedding.
moves:
- moment: starts the booking
  say: What does the fitting cost without insurance?
ending: Thank you, goodbye.
criteria:
- id: fact-contact-lens-fitting-fee-question-1.outcome
  requirement: fact-contact-lens-fitting-fee
  check: judge
  gate: hard
  expects: The agent gives the fitting fee as $75.
- id: fact-contact-lens-fitting-fee.value
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
