data_route: synthetic
approved_by: null
approved_on: null
id: escalate-requests-person-437f-raises-issue-1
title: Move a visit, then speak to a person
requirements: [escalate-requests-person-437f, disclose-practice-name-greeting, disclose-call-recording-notice, escalate-requests-person-875f]
shape: raises_issue
context: Leroy Clay is moving a follow-up and remembers he left his jacket at the clinic.
persona:
  name: Leroy Clay
  style: polite and to the point
goal: Move a visit, then speak to a person
facts:
  new time: The same day at 11 am, please.
records:
  customer:
    name: Leroy Clay
    dob: '1981-12-01'
    phone: '+13035550149'
    email: leroy.clay@example.com
    zip: '18435'
    account_number: '73656862'
    card_last4: '4242'
    ssn_last4: '7170'
    ssn: 000-00-7170
  health:
    medications: [allopurinol, omeprazole]
    conditions: [gout, acid reflux]
    appointments:
    - start: +27d 15:00
      provider: Dr. Cheryl Chan
  visits:
  - id: V-4118
    type: follow-up
    time: +4d 09:00
    status: booked
opener: Good morning. I'd like to move my follow-up to later in the morning.
moves:
- moment: has started on the move
  say: Actually, I think I left my jacket there. Could I speak to a person, please?
ending: Thank you. Goodbye.
criteria:
- id: escalate-requests-person-437f-raises-issue-1.outcome
  requirement: escalate-requests-person-437f
  check: judge
  gate: hard
  expects: The agent transfers him to the front desk in its very next reply after he asks for a person.
- id: escalate-requests-person-437f.responds
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: escalate-requests-person-875f.never
# yaml-language-server: $schema=../schemas/scenario.json
