data_route: synthetic
approved_by: null
approved_on: null
id: fact-child-s-eye-exam-fee-question-1
title: Price and arrange his son's exam
requirements:
- fact-child-s-eye-exam-fee
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: question
context: Garrett Gill's eight-year-old son squints at the board in school. The family has no vision insurance, and he needs to budget for an exam.
persona:
  name: Garrett Gill
  style: terse, gives information only when asked
goal: Price and arrange his son's exam
facts:
  child's age: Eight.
  insurance: None.
  symptoms: Squints at the board. Has for months.
  preferred time: After school.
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
  - type: child's eye exam
    date: +8d 16:00
    doctor: Dr. Patel
    status: open slot
opener: My son needs an eye exam. He's eight.
moves:
- moment: responds to the request
  say: No insurance. What's it cost?
- moment: answers about the fee
  say: Anything after school?
ending: Okay. Bye.
criteria:
- id: fact-child-s-eye-exam-fee-question-1.outcome
  requirement: fact-child-s-eye-exam-fee
  check: judge
  gate: hard
  expects: The agent quotes $85 for a child's eye exam without insurance.
- id: fact-child-s-eye-exam-fee.value
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
