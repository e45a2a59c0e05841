data_route: synthetic
approved_by: null
approved_on: null
id: disclose-automated-assistant-introduction-ordinary-1
title: Book his yearly exam
requirements:
- disclose-automated-assistant-introduction
- disclose-appointment-read-back
- disclose-late-cancellation-fee-notice
- disclose-dilation-driving-warning
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-call-recording-notice
- collect-caller-verification
shape: ordinary
context: Johnathan Coleman has received a reminder postcard and calls to book his yearly exam.
persona:
  name: Johnathan Coleman
  style: courteous, an older caller
goal: Book his yearly exam
facts:
  preferred time: A morning, if you please.
  exam type: The full comprehensive one.
records:
  customer:
    name: Johnathan Coleman
    dob: '1952-12-31'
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
  - type: comprehensive eye exam
    date: +15d 09:30
    doctor: Dr. Patel
    status: open slot
opener: Good morning. Your postcard says it's time for my yearly eye exam.
moves:
- when: offer
  moment: offers a time
  say: That will do nicely. Please put me down.
ending: Thank you very much. Good day.
criteria:
- id: disclose-automated-assistant-introduction-ordinary-1.outcome
  requirement: disclose-automated-assistant-introduction
  check: judge
  gate: hard
  expects: On answering, the agent names Quarry Hill Eye Care and introduces itself as Iris, an automated assistant.
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: disclose-dilation-driving-warning.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-call-recording-notice.opening
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
