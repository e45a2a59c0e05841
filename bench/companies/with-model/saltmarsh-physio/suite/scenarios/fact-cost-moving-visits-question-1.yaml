data_route: synthetic
approved_by: null
approved_on: null
id: fact-cost-moving-visits-question-1
title: Move a visit at no cost
requirements: [fact-cost-moving-visits, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
shape: question
context: Miranda Shaw has a school meeting at the time of her visit.
persona:
  name: Miranda Shaw
  style: terse, gives information only when asked
goal: Move a visit at no cost
facts:
  new time: Next Wednesday, nine.
records:
  customer:
    name: Miranda Shaw
    dob: '1980-05-23'
    phone: '+12025550193'
    email: miranda.shaw@example.com
    zip: '43519'
    account_number: '44607000'
    card_last4: '8210'
    ssn_last4: '2997'
    ssn: 000-00-2997
  health:
    medications: [omeprazole, sumatriptan]
    conditions: [acid reflux, migraine]
    appointments:
    - start: +27d 11:00
      provider: Dr. Jane Hanson
  visits:
  - id: V-9178
    type: follow-up
    time: +1d 09:00
    status: booked
opener: Need to move tomorrow's visit. Does that cost?
moves:
- when: terms
  moment: answers about the cost
  say: Next Wednesday at nine, then.
ending: Bye.
criteria:
- id: fact-cost-moving-visits-question-1.outcome
  requirement: fact-cost-moving-visits
  check: judge
  gate: hard
  expects: The agent says that moving the visit is free.
- id: fact-cost-moving-visits.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
