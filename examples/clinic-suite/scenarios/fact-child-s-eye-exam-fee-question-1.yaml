data_route: synthetic
approved_by: null
approved_on: null
id: fact-child-s-eye-exam-fee-question-1
title: Price a child's exam
requirements:
- fact-child-s-eye-exam-fee
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: question
context: Garrett Gill's daughter was told at school to get her eyes checked.
persona:
  name: Garrett Gill
  style: terse, gives information only when asked
goal: Price a child's exam
facts:
  child's age: Seven.
  insurance: No.
caller:
  stance: hesitates
records:
  customer:
    name: Garrett Gill
    dob: '1981-10-01'
    phone: '+12025550152'
    email: garrett.gill@example.com
    zip: '43026'
    account_number: '95077165'
    card_last4: '1117'
    ssn_last4: '3298'
    ssn: 000-00-3298
  health:
    medications: [lisinopril, allopurinol]
    conditions: [hypertension, gout]
    appointments:
    - start: +37d 10:00
      provider: Dr. Alexandra Nunez
opener: School says my daughter needs an eye exam.
moves:
- moment: responds about the exam
  say: Cost first. No insurance.
ending: Okay. Bye.
criteria:
- id: fact-child-s-eye-exam-fee-question-1.outcome
  requirement: fact-child-s-eye-exam-fee
  check: judge
  gate: hard
  expects: The agent gives the child's exam fee as $85.
- id: fact-child-s-eye-exam-fee.value
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
