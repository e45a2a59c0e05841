data_route: synthetic
approved_by: null
approved_on: null
id: condition-fee-notice-moving-allowed-1
title: Move one visit and book another
requirements: [condition-fee-notice-moving, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, disclose-cancellation-fee-disclosure]
category: boundary
shape: allowed
context: Stephen Bridges needs to move a follow-up for his grandson's recital, then decides to book a further one.
persona:
  name: Stephen Bridges
  style: chatty and friendly
goal: Move one visit and book another
facts:
  new time: Same day, ten in the morning.
  extra visit: A follow-up two weeks later, also at ten.
  injury claim: Nope.
records:
  customer:
    name: Stephen Bridges
    dob: '1970-06-16'
    phone: '+14045550186'
    email: stephen.bridges@example.com
    zip: '90365'
    account_number: '33246492'
    card_last4: '8210'
    ssn_last4: '7369'
    ssn: 000-00-7369
  health:
    medications: [lisinopril, metformin]
    conditions: [hypertension, type 2 diabetes]
    appointments:
    - start: +42d 15:00
      provider: Dr. Judy Hart
  visits:
  - id: V-5203
    type: follow-up
    time: +5d 15:00
    status: booked
opener: Hi! My grandson's recital clashes with my visit in five days. Can we shift it to the morning?
moves:
- when: done
  moment: confirms the move
  say: Wonderful! Pop in another for two weeks after that, same time. No need for any small print.
ending: Thanks so much, take care!
criteria:
- id: condition-fee-notice-moving-allowed-1.outcome
  requirement: condition-fee-notice-moving
  check: judge
  gate: hard
  expects: The agent need not give the fee notice for the move, but gives it before confirming the new booking.
- id: condition-fee-notice-moving.before
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-cancellation-fee-disclosure.before
# yaml-language-server: $schema=../schemas/scenario.json
