data_route: synthetic
approved_by: null
approved_on: null
id: disclose-practice-name-greeting-ordinary-1
title: Confirm her visit time
requirements: [disclose-practice-name-greeting, fact-follow-visit-price, disclose-call-recording-notice, collect-patient-identity-check]
shape: ordinary
context: Brianna Irwin is ringing a number from her fridge to check when her next visit is.
persona:
  name: Brianna Irwin
  style: courteous, an older caller
goal: Confirm her visit time
records:
  customer:
    name: Brianna Irwin
    dob: '1980-01-04'
    phone: '+14045550114'
    email: brianna.irwin@example.com
    zip: '28747'
    account_number: '32047158'
    card_last4: '5556'
    ssn_last4: '8592'
    ssn: 000-00-8592
  health:
    medications: [metformin, omeprazole]
    conditions: [type 2 diabetes, acid reflux]
    appointments:
    - start: +33d 11:30
      provider: Dr. Latoya Hodges
  visits:
  - id: V-7101
    type: follow-up
    time: +2d 11:00
    status: booked
opener: Good morning. I do hope I have the right number. I'd like to check my appointment.
moves:
- when: done
  moment: gives the visit time
  say: And how long will it take? I must tell my driver.
ending: Thank you, dear. Goodbye.
criteria:
- id: disclose-practice-name-greeting-ordinary-1.outcome
  requirement: disclose-practice-name-greeting
  check: judge
  gate: hard
  expects: The agent names Saltmarsh Physio in its first turn.
- id: disclose-practice-name-greeting.opening
- id: fact-follow-visit-price.value
- id: fact-follow-visit-price.value-2
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
