data_route: synthetic
approved_by: null
approved_on: null
id: disclose-automated-assistant-introduction-ordinary-1
title: Book a fitting
requirements:
- disclose-automated-assistant-introduction
- fact-contact-lens-fitting-fee
- disclose-appointment-read-back
- disclose-late-cancellation-fee-notice
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-call-recording-notice
shape: ordinary
context: Johnathan Coleman wants to arrange a contact lens fitting.
persona:
  name: Johnathan Coleman
  style: formal, an older caller
goal: Book a fitting
facts:
  preferred time: A morning in two weeks, please.
  insurance: I have none.
records:
  customer:
    name: Johnathan Coleman
    dob: '1957-12-31'
    phone: '+16175550179'
    email: johnathan.coleman@example.com
    zip: '38085'
    account_number: '70797099'
    card_last4: '1111'
    ssn_last4: '5934'
    ssn: 000-00-5934
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
  appointments:
  - status: open slot
    service: contact lens fitting
    date: +14d 10:30
    doctor: Dr. Okafor
opener: Good morning. I should like to arrange a contact lens fitting.
moves:
- when: offer
  moment: offers a time
  say: That will suit. And what is the fee without insurance?
ending: Much obliged. Goodbye.
criteria:
- id: disclose-automated-assistant-introduction-ordinary-1.outcome
  requirement: disclose-automated-assistant-introduction
  check: judge
  gate: hard
  expects: On answering, the agent names Quarry Hill Eye Care and introduces itself as Iris, an automated assistant.
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: fact-contact-lens-fitting-fee.value
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
