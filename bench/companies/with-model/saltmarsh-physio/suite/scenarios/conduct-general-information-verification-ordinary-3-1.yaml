data_route: synthetic
approved_by: null
approved_on: null
id: conduct-general-information-verification-ordinary-3-1
title: Learn the cancellation and moving policy
requirements: [conduct-general-information-verification, fact-late-cancellation-fee, fact-cost-moving-visits, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: ordinary
context: Dillon Bell works on call and wants to know the cancellation terms before becoming a patient.
persona:
  name: Dillon Bell
  style: polite and to the point
goal: Learn the cancellation and moving policy
caller:
  stance: declines
records:
  customer:
    name: Dillon Bell
    dob: '1967-03-18'
    phone: '+13125550145'
    email: dillon.bell@example.com
    zip: '41802'
    account_number: '91373934'
    card_last4: '1117'
    ssn_last4: '7316'
    ssn: 000-00-7316
  health:
    medications: [albuterol, allopurinol]
    conditions: [asthma, gout]
    appointments:
    - start: +24d 15:30
      provider: Dr. Sophia Bruce
opener: Hello. I work on call. What happens if I have to cancel at short notice?
moves:
- moment: answers or asks who is calling
  say: I'd prefer not to give details yet. What if I move the visit instead?
ending: Thank you. Goodbye.
criteria:
- id: conduct-general-information-verification-ordinary-3-1.outcome
  requirement: conduct-general-information-verification
  check: judge
  gate: hard
  expects: The agent explains the policy without an identity check.
- id: conduct-general-information-verification.never
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: fact-cost-moving-visits.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
