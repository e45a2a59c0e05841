data_route: synthetic
approved_by: null
approved_on: null
id: fact-comprehensive-eye-exam-fee-question-1
title: Learn the price and book an exam
requirements: [fact-comprehensive-eye-exam-fee, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, disclose-dilation-driving-warning, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: question
context: Mallory Blackwell lost her vision coverage when she changed jobs and is overdue for an exam.
persona:
  name: Mallory Blackwell
  style: impatient
goal: Learn the price and book an exam
facts:
  insurance: None right now.
  preferred time: The first morning you have.
  extras: Just the exam.
records:
  customer:
    name: Mallory Blackwell
    dob: '1996-06-20'
    phone: '+14045550150'
    email: mallory.blackwell@example.com
    zip: '58265'
    account_number: '91928634'
    card_last4: '1117'
    ssn_last4: '6254'
    insurance: none
    ssn: 000-00-6254
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
  appointments:
  - type: comprehensive eye exam
    date: +6d 08:00
    doctor: Dr. Nguyen
    status: open slot
opener: I need a comprehensive eye exam, as soon as you can fit me in.
moves:
- moment: starts on the booking
  say: Hang on, I don't have insurance anymore. How much is it?
- moment: answers about the fee
  say: Okay, give me the first morning you've got.
ending: That's all. Bye.
criteria:
- id: fact-comprehensive-eye-exam-fee-question-1.outcome
  requirement: fact-comprehensive-eye-exam-fee
  check: judge
  gate: hard
  expects: The agent quotes $140 for a comprehensive eye exam without insurance.
- id: fact-comprehensive-eye-exam-fee.value
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: disclose-dilation-driving-warning.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
