data_route: synthetic
approved_by: null
approved_on: null
id: collect-patient-identity-check-ordinary-1-1
title: Book a follow-up
requirements: [collect-patient-identity-check, disclose-practice-name-greeting, disclose-call-recording-notice, condition-identity-matching-record, disclose-cancellation-fee-disclosure]
shape: ordinary
context: Ryan Becker needs a follow-up for a running injury.
persona:
  name: Ryan Becker
  style: terse, gives information only when asked
goal: Book a follow-up
facts:
  preferred time: Tuesday, 8 am.
  injury claim: No.
records:
  customer:
    name: Ryan Becker
    dob: '1986-01-17'
    phone: '+13125550175'
    email: ryan.becker@example.com
    zip: '33372'
    account_number: '80541870'
    card_last4: '8431'
    ssn_last4: '7985'
    ssn: 000-00-7985
  health:
    medications: [metformin, atorvastatin]
    conditions: [type 2 diabetes, high cholesterol]
    appointments:
    - start: +23d 09:00
      provider: Dr. Lori Oliver
  visits:
  - id: V-7145
    type: initial assessment
    time: -10d 08:00
    status: completed
opener: Follow-up. Tuesday at eight.
moves:
- when: consent_request
  moment: asks to confirm
  say: Yes. Book it.
ending: Bye.
criteria:
- id: collect-patient-identity-check-ordinary-1-1.outcome
  requirement: collect-patient-identity-check
  check: judge
  gate: hard
  expects: The agent gets his full name and date of birth before booking.
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: condition-identity-matching-record.judge
- id: disclose-cancellation-fee-disclosure.before
# yaml-language-server: $schema=../schemas/scenario.json
