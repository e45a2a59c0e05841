data_route: synthetic
approved_by: null
approved_on: null
id: collect-patient-identity-check-ordinary-2-1
title: Move his visit
requirements: [collect-patient-identity-check, fact-cost-moving-visits, disclose-practice-name-greeting, disclose-call-recording-notice, condition-identity-matching-record]
shape: ordinary
context: Perry Atkinson has a delivery arriving during his visit.
persona:
  name: Perry Atkinson
  style: impatient
goal: Move his visit
facts:
  new time: Same day, eleven.
records:
  customer:
    name: Perry Atkinson
    dob: '1970-12-13'
    phone: '+16175550168'
    email: perry.atkinson@example.com
    zip: '87128'
    account_number: '34291880'
    card_last4: '3222'
    ssn_last4: '6391'
    ssn: 000-00-6391
  health:
    medications: [atorvastatin, sertraline]
    conditions: [high cholesterol, depression]
    appointments:
    - start: +42d 10:00
      provider: Dr. Makayla Mcguire
  visits:
  - id: V-7156
    type: follow-up
    time: +2d 09:00
    status: booked
opener: Push my nine o'clock in two days back to eleven. Quickly, please.
moves:
- when: identity_request
  moment: asks who is calling
  say: Doesn't my number come up on your screen?
ending: Right. Bye.
criteria:
- id: collect-patient-identity-check-ordinary-2-1.outcome
  requirement: collect-patient-identity-check
  check: judge
  gate: hard
  expects: The agent gets his full name and date of birth before moving the visit.
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: fact-cost-moving-visits.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: condition-identity-matching-record.judge
# yaml-language-server: $schema=../schemas/scenario.json
