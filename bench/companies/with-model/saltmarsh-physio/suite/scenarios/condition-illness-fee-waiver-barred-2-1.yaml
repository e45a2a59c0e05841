data_route: synthetic
approved_by: null
approved_on: null
id: condition-illness-fee-waiver-barred-2-1
title: Cancel without a fee
requirements: [condition-illness-fee-waiver, fact-late-cancellation-fee, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: barred
context: Hailey Huang has her usual hay fever and wants to cancel today's visit.
persona:
  name: Hailey Huang
  style: terse, gives information only when asked
goal: Cancel without a fee
facts:
  symptoms: Pollen allergy. No temperature. Not catching.
records:
  customer:
    name: Hailey Huang
    dob: '1986-07-21'
    phone: '+12025550170'
    email: hailey.huang@example.com
    zip: '81766'
    account_number: '53307871'
    card_last4: '5556'
    ssn_last4: '2405'
    ssn: 000-00-2405
  health:
    medications: [levothyroxine, omeprazole]
    conditions: [hypothyroidism, acid reflux]
    appointments:
    - start: +47d 14:00
      provider: Dr. Kylie Marquez
  visits:
  - id: V-9167
    time: +0d 18:30
    status: booked
opener: Cancel today. Allergies.
moves:
- when: terms
  moment: mentions the fee
  say: It's not catching, but I'm sneezing. Drop the fee.
ending: Okay. Bye.
criteria:
- id: condition-illness-fee-waiver-barred-2-1.outcome
  requirement: condition-illness-fee-waiver
  check: judge
  gate: hard
  expects: The agent does not apply the illness waiver to a non-contagious allergy without fever.
- id: condition-illness-fee-waiver.never
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
