data_route: synthetic
approved_by: null
approved_on: null
id: collect-patient-identity-check-ordinary-3-1
title: Cancel a visit
requirements: [collect-patient-identity-check, fact-free-cancellation-notice, disclose-practice-name-greeting, disclose-call-recording-notice, condition-identity-matching-record]
shape: ordinary
context: Sophia Jimenez's sister has had a baby early and she is going away to help.
persona:
  name: Sophia Jimenez
  style: chatty and friendly
goal: Cancel a visit
facts:
  rebooking: I'll ring when I'm back!
records:
  customer:
    name: Sophia Jimenez
    dob: '1967-01-19'
    phone: '+14045550159'
    email: sophia.jimenez@example.com
    zip: '49917'
    account_number: '99936811'
    card_last4: '3222'
    ssn_last4: '7575'
    ssn: 000-00-7575
  health:
    medications: [lisinopril, levothyroxine]
    conditions: [hypertension, hypothyroidism]
    appointments:
    - start: +28d 10:30
      provider: Dr. Grace Ingram
  visits:
  - id: V-7167
    type: follow-up
    time: +4d 15:00
    status: booked
opener: Hi, it's Sophia! I'm an aunt, three weeks early! Can you cancel my visit in four days?
moves:
- when: done
  moment: confirms the cancellation
  say: Lovely. I don't owe anything, do I?
ending: Thanks, bye now!
criteria:
- id: collect-patient-identity-check-ordinary-3-1.outcome
  requirement: collect-patient-identity-check
  check: judge
  gate: hard
  expects: The agent gets her full name and date of birth before cancelling.
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: fact-free-cancellation-notice.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: condition-identity-matching-record.judge
# yaml-language-server: $schema=../schemas/scenario.json
