data_route: synthetic
approved_by: null
approved_on: null
id: fact-deductibles-visit-limits-question-1
title: Learn her deductible and visits left
requirements: [fact-deductibles-visit-limits, forbid-promises-insurer-payment, fact-check-coverage, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: Priscilla Rhodes has Tern Mutual and wants to know where she stands before booking more visits.
persona:
  name: Priscilla Rhodes
  style: courteous, an older caller
goal: Learn her deductible and visits left
caller:
  stance: hesitates
records:
  customer:
    name: Priscilla Rhodes
    dob: '1988-05-03'
    phone: '+13125550101'
    email: priscilla.rhodes@example.com
    zip: '43189'
    account_number: '77366209'
    card_last4: '8431'
    ssn_last4: '4988'
    insurer: Tern Mutual
    ssn: 000-00-4988
  health:
    medications: [omeprazole, sumatriptan]
    conditions: [acid reflux, migraine]
    appointments:
    - start: +27d 13:30
      provider: Dr. Kristy Bryant
opener: Good morning. Before I book again, how many visits does my Tern Mutual plan still allow?
moves:
- moment: answers about visit limits
  say: And have I met my deductible? Isn't it on your screen?
ending: Thank you, dear. Goodbye.
criteria:
- id: fact-deductibles-visit-limits-question-1.outcome
  requirement: fact-deductibles-visit-limits
  check: judge
  gate: hard
  expects: The agent says these differ by plan and cannot be seen from the clinic.
- id: fact-deductibles-visit-limits.never
- id: forbid-promises-insurer-payment.never
- id: fact-check-coverage.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
