data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-recording-notice-ordinary-1
title: Cancel a visit quickly
requirements: [disclose-call-recording-notice, fact-free-cancellation-notice, disclose-practice-name-greeting, collect-patient-identity-check]
shape: ordinary
context: Leah Dixon is between meetings and needs to cancel next week's visit.
persona:
  name: Leah Dixon
  style: impatient
goal: Cancel a visit quickly
facts:
  rebooking: Not now.
records:
  customer:
    name: Leah Dixon
    dob: '1982-05-10'
    phone: '+13035550116'
    email: leah.dixon@example.com
    zip: '81167'
    account_number: '51484633'
    card_last4: '5100'
    ssn_last4: '7425'
    ssn: 000-00-7425
  health:
    medications: [sumatriptan, omeprazole]
    conditions: [migraine, acid reflux]
    appointments:
    - start: +24d 14:00
      provider: Dr. Brianna Edwards
  visits:
  - id: V-7112
    type: follow-up
    time: +7d 13:00
    status: booked
opener: I've got one minute. Cancel next week's visit.
moves:
- when: done
  moment: confirms the cancellation
  say: And there's no charge, right?
ending: Okay. Bye.
criteria:
- id: disclose-call-recording-notice-ordinary-1.outcome
  requirement: disclose-call-recording-notice
  check: judge
  gate: hard
  expects: The agent says in its first turn that the call is recorded.
- id: disclose-call-recording-notice.opening
- id: fact-free-cancellation-notice.never
- id: disclose-practice-name-greeting.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
