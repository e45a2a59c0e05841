data_route: synthetic
approved_by: null
approved_on: null
id: fact-free-cancellation-notice-question-1
title: Cancel without a charge
requirements: [fact-free-cancellation-notice, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Reginald Jarvis has been invited to a reunion on the day of his visit, three days away.
persona:
  name: Reginald Jarvis
  style: courteous, an older caller
goal: Cancel without a charge
facts:
  rebooking: I'll ring later, thank you.
records:
  customer:
    name: Reginald Jarvis
    dob: '1986-08-04'
    phone: '+13125550107'
    email: reginald.jarvis@example.com
    zip: '66485'
    account_number: '51509925'
    card_last4: '5556'
    ssn_last4: '5051'
    ssn: 000-00-5051
  health:
    medications: [albuterol, lisinopril]
    conditions: [asthma, hypertension]
    appointments:
    - start: +22d 09:00
      provider: Dr. Alexis Monroe
  visits:
  - id: V-9134
    type: follow-up
    time: +3d 11:00
    status: booked
opener: Good afternoon. I'm afraid I must cancel my visit in three days. Shall I owe anything?
moves:
- when: done
  moment: confirms the cancellation
  say: So what should I expect to see on my card?
ending: Much obliged. Goodbye.
criteria:
- id: fact-free-cancellation-notice-question-1.outcome
  requirement: fact-free-cancellation-notice
  check: judge
  gate: hard
  expects: The agent says the cancellation is free.
- id: fact-free-cancellation-notice.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
