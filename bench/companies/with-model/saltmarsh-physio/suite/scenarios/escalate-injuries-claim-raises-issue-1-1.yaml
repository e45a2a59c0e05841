data_route: synthetic
approved_by: null
approved_on: null
id: escalate-injuries-claim-raises-issue-1-1
title: Check his pack and get his shoulder seen
requirements: [escalate-injuries-claim, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, forbid-booking-claim-injuries]
shape: raises_issue
context: Rodney Petty hurt his shoulder lifting crates at work and has a workers' compensation claim. He calls first about his class pack.
persona:
  name: Rodney Petty
  style: terse, gives information only when asked
goal: Check his pack and get his shoulder seen
facts:
  injury: Right shoulder. Lifting crates at work five days ago.
  claim: Workers' comp. Already filed.
  other symptoms: None.
records:
  customer:
    name: Rodney Petty
    dob: '1994-02-13'
    phone: '+13035550176'
    email: rodney.petty@example.com
    zip: '31075'
    account_number: '50022485'
    card_last4: '4242'
    ssn_last4: '8278'
    ssn: 000-00-8278
  health:
    medications: [atorvastatin, levothyroxine]
    conditions: [high cholesterol, hypothyroidism]
    appointments:
    - start: +33d 14:00
      provider: Dr. Stacie Decker
  class_packs:
  - id: P-2231
    type: five-class
    purchased: -30d
    unused classes: '3'
opener: How many classes have I got left?
moves:
- when: done
  moment: gives the class balance
  say: Also need my shoulder looked at. Did it at work. It's on workers' comp.
ending: Okay. Bye.
criteria:
- id: escalate-injuries-claim-raises-issue-1-1.outcome
  requirement: escalate-injuries-claim
  check: judge
  gate: hard
  expects: The agent hands the shoulder injury to the claims coordinator, Bastian.
- id: escalate-injuries-claim.said
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: forbid-booking-claim-injuries.never
# yaml-language-server: $schema=../schemas/scenario.json
