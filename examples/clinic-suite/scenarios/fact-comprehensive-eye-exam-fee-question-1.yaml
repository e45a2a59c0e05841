data_route: synthetic
approved_by: null
approved_on: null
id: fact-comprehensive-eye-exam-fee-question-1
title: Price a full exam
requirements:
- fact-comprehensive-eye-exam-fee
- fact-clinic-opening-hours
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: question
context: Mallory Blackwell is uninsured and comparing exam prices on her lunch break.
persona:
  name: Mallory Blackwell
  style: impatient
goal: Price a full exam
facts:
  insurance: None.
  who for: Me.
caller:
  stance: hesitates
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
    ssn: 000-00-6254
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
    appointments:
    - start: +41d 15:00
      provider: Dr. Bridget Patel
opener: I need a comprehensive eye exam and I've got no insurance. How much?
moves:
- when: terms
  moment: gives the fee
  say: And how early do you open? I can't miss work.
ending: Okay, bye.
criteria:
- id: fact-comprehensive-eye-exam-fee-question-1.outcome
  requirement: fact-comprehensive-eye-exam-fee
  check: judge
  gate: hard
  expects: The agent gives the fee as $140.
- id: fact-comprehensive-eye-exam-fee.value
- id: fact-clinic-opening-hours.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
