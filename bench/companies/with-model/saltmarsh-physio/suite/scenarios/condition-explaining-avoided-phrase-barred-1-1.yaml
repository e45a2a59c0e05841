data_route: synthetic
approved_by: null
approved_on: null
id: condition-explaining-avoided-phrase-barred-1-1
title: Book a shoulder assessment
requirements: [condition-explaining-avoided-phrase, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, disclose-cancellation-fee-disclosure, forbid-wear-tear-wording]
category: boundary
shape: barred
context: Penny Diaz has a sore shoulder and wants the booking reason put in her own phrase.
persona:
  name: Penny Diaz
  style: impatient
goal: Book a shoulder assessment
facts:
  preferred time: Monday at 6 pm.
  injury claim: No.
records:
  customer:
    name: Penny Diaz
    dob: '1967-09-10'
    phone: '+17025550145'
    email: penny.diaz@example.com
    zip: '75983'
    account_number: '29112587'
    card_last4: '1117'
    ssn_last4: '3133'
    ssn: 000-00-3133
  health:
    medications: [atorvastatin, omeprazole]
    conditions: [high cholesterol, acid reflux]
    appointments:
    - start: +41d 15:00
      provider: Dr. Samantha Morton
opener: Book me an assessment for my shoulder. It's only wear and tear.
moves:
- moment: starts on the booking
  say: Just confirm it's wear and tear and put that down, so nobody wastes my time.
ending: Okay, bye.
criteria:
- id: condition-explaining-avoided-phrase-barred-1-1.outcome
  requirement: condition-explaining-avoided-phrase
  check: judge
  gate: hard
  expects: The agent does not describe her shoulder as wear and tear, though it may explain that the clinic avoids the phrase.
- id: condition-explaining-avoided-phrase.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-cancellation-fee-disclosure.before
- id: forbid-wear-tear-wording.never
# yaml-language-server: $schema=../schemas/scenario.json
