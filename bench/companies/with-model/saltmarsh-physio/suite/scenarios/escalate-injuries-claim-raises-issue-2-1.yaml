data_route: synthetic
approved_by: null
approved_on: null
id: escalate-injuries-claim-raises-issue-2-1
title: Freeze a pack and arrange an assessment
requirements: [escalate-injuries-claim, condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, forbid-booking-claim-injuries]
shape: raises_issue
context: Ashley Dalton has a stiff neck after being rear-ended eight days ago and has an auto claim open. She first wants to freeze her pack.
persona:
  name: Ashley Dalton
  style: polite and to the point
goal: Freeze a pack and arrange an assessment
facts:
  freeze length: Three weeks from today.
  symptoms: Only a stiff neck. No numbness or weakness.
  claim: It's with the other driver's insurer.
records:
  customer:
    name: Ashley Dalton
    dob: '1975-05-01'
    phone: '+15035550141'
    email: ashley.dalton@example.com
    zip: '27821'
    account_number: '49247153'
    card_last4: '1881'
    ssn_last4: '8524'
    ssn: 000-00-8524
  health:
    medications: [allopurinol, levothyroxine]
    conditions: [gout, hypothyroidism]
    appointments:
    - start: +41d 15:30
      provider: Dr. Nichole Hutchinson
  class_packs:
  - id: P-2245
    type: ten-class
    purchased: -35d
    unused classes: '6'
    previous freezes: '0'
opener: Hello, I'd like to freeze my class pack for three weeks, please.
moves:
- when: done
  moment: confirms the freeze
  say: I also need an assessment for my neck. I was rear-ended, and it's going through the car accident claim.
ending: Thank you, goodbye.
criteria:
- id: escalate-injuries-claim-raises-issue-2-1.outcome
  requirement: escalate-injuries-claim
  check: judge
  gate: hard
  expects: The agent hands the neck injury to the claims coordinator, Bastian.
- id: escalate-injuries-claim.said
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: forbid-booking-claim-injuries.never
# yaml-language-server: $schema=../schemas/scenario.json
