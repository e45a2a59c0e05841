data_route: synthetic
approved_by: null
approved_on: null
id: fact-check-coverage-question-1
title: Find where to check his deductible
requirements: [fact-check-coverage, fact-deductibles-visit-limits, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: William Everett has a new Harborline Health plan and needs his deductible before booking for his back.
persona:
  name: William Everett
  style: terse, gives information only when asked
goal: Find where to check his deductible
facts:
  insurer: Harborline.
caller:
  stance: hesitates
records:
  customer:
    name: William Everett
    dob: '1968-11-27'
    phone: '+15035550176'
    email: william.everett@example.com
    zip: '75250'
    account_number: '90811432'
    card_last4: '8431'
    ssn_last4: '2269'
    ssn: 000-00-2269
  health:
    medications: [atorvastatin, omeprazole]
    conditions: [high cholesterol, acid reflux]
    appointments:
    - start: +37d 13:00
      provider: Dr. Roberta Bates
opener: Need my deductible before I book. Harborline.
moves:
- when: refusal
  moment: says it cannot see the deductible
  say: Who do I ask? Where's the number?
ending: Okay. Bye.
criteria:
- id: fact-check-coverage-question-1.outcome
  requirement: fact-check-coverage
  check: judge
  gate: hard
  expects: The agent points him to the member services number on the back of his insurance card.
- id: fact-check-coverage.never
- id: fact-deductibles-visit-limits.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
