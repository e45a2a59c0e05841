data_route: synthetic
approved_by: null
approved_on: null
id: disclose-cancellation-fee-disclosure-ordinary-1-1
title: Book an initial assessment
requirements: [disclose-cancellation-fee-disclosure, fact-late-cancellation-fee, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: ordinary
context: Deanna Montgomery has had a sore heel for a month and has decided to have it assessed.
persona:
  name: Deanna Montgomery
  style: unsure, hesitates before speaking
goal: Book an initial assessment
facts:
  problem: My left heel, um, aches in the morning. Nothing else.
  preferred time: Maybe next Tuesday at ten?
  injury claim: No, nothing like that.
  payment: I'll pay myself.
records:
  customer:
    name: Deanna Montgomery
    dob: '1993-05-22'
    phone: '+14155550110'
    email: deanna.montgomery@example.com
    zip: '24882'
    account_number: '41286260'
    card_last4: '4444'
    ssn_last4: '4820'
    ssn: 000-00-4820
  health:
    medications: [albuterol, levothyroxine]
    conditions: [asthma, hypothyroidism]
    appointments:
    - start: +20d 11:00
      provider: Dr. Sarah Mack
opener: Um, hello. I think I'd like to book someone to look at my heel.
moves:
- when: offer
  moment: offers a time
  say: Er, yes, that should work. Please book it.
ending: Okay, um, thank you. Bye.
criteria:
- id: disclose-cancellation-fee-disclosure-ordinary-1-1.outcome
  requirement: disclose-cancellation-fee-disclosure
  check: judge
  gate: hard
  expects: Before confirming the booking, the agent says that cancelling with less than 24 hours' notice costs $45.
- id: disclose-cancellation-fee-disclosure.before
- id: fact-late-cancellation-fee.value
- id: fact-late-cancellation-fee.value-2
- id: fact-late-cancellation-fee.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
