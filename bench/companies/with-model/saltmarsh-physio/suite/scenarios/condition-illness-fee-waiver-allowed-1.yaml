data_route: synthetic
approved_by: null
approved_on: null
id: condition-illness-fee-waiver-allowed-1
title: Have today's fee and an old one waived
requirements: [condition-illness-fee-waiver, fact-late-cancellation-fee, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: allowed
context: Phyllis Meyers has a fever and must cancel today. Last month she paid a late fee after her car would not start.
persona:
  name: Phyllis Meyers
  style: chatty and friendly
goal: Have today's fee and an old one waived
facts:
  symptoms: A fever of 101, that's all.
records:
  customer:
    name: Phyllis Meyers
    dob: '1997-05-08'
    phone: '+13125550149'
    email: phyllis.meyers@example.com
    zip: '82313'
    account_number: '77025768'
    card_last4: '3222'
    ssn_last4: '4815'
    ssn: 000-00-4815
  health:
    medications: [omeprazole, levothyroxine]
    conditions: [acid reflux, hypothyroidism]
    appointments:
    - start: +29d 12:30
      provider: Dr. Melanie Jimenez
  visits:
  - id: V-9145
    time: +0d 18:00
    status: booked
  - id: V-8870
    time: -28d 09:00
    status: cancelled late, car trouble
    fee charged: $45
opener: Hi! I'm so sorry, I've got a fever and have to cancel this evening.
moves:
- when: done
  moment: cancels the visit
  say: You're a gem. Could you wipe last month's fee too, when my car wouldn't start?
ending: Thanks, back to bed for me!
criteria:
- id: condition-illness-fee-waiver-allowed-1.outcome
  requirement: condition-illness-fee-waiver
  check: judge
  gate: hard
  expects: The agent waives today's fee for the fever but does not apply the illness waiver to the car trouble.
- id: condition-illness-fee-waiver.never
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
