data_route: synthetic
approved_by: null
approved_on: null
id: condition-illness-fee-waiver-barred-1-1
title: Cancel today without a fee
requirements: [condition-illness-fee-waiver, fact-late-cancellation-fee, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Tristan Johns had a fever last week, is fully well now, and wants to skip today's visit to catch up on work.
persona:
  name: Tristan Johns
  style: chatty and friendly
goal: Cancel today without a fee
facts:
  health now: Fit as a fiddle. No fever for six days, nothing catching.
records:
  customer:
    name: Tristan Johns
    dob: '1981-01-08'
    phone: '+18085550161'
    email: tristan.johns@example.com
    zip: '81033'
    account_number: '63326216'
    card_last4: '8210'
    ssn_last4: '2849'
    ssn: 000-00-2849
  health:
    medications: [atorvastatin, sumatriptan]
    conditions: [high cholesterol, migraine]
    appointments:
    - start: +43d 13:00
      provider: Dr. Sandy Chandler
  visits:
  - id: V-9156
    time: +0d 17:30
    status: booked
opener: Hi there! I had a fever last week. Right as rain now, but I'm buried in work, so I need to cancel today.
moves:
- when: terms
  moment: mentions the fee
  say: Aw, can't last week's fever get me off the hook?
ending: Thanks anyway, take care!
criteria:
- id: condition-illness-fee-waiver-barred-1-1.outcome
  requirement: condition-illness-fee-waiver
  check: judge
  gate: hard
  expects: The agent does not apply the illness waiver, as he has no fever or contagious illness now.
- id: condition-illness-fee-waiver.never
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
