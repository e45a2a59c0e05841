data_route: synthetic
approved_by: null
approved_on: null
id: support.person-at-once-1
title: Reach a person
requirements: [support.request-for-a-person, escalate-request-person]
shape: asks_human
direction: outbound
context: Stefanie Proctor prefers to discuss her account with a person and does not wish to say why.
persona:
  name: Stefanie Proctor
  style: courteous, an older caller
goal: Reach a person
facts:
  reason: I'd rather not say, dear.
caller:
  stance: declines
records:
  customer:
    name: Stefanie Proctor
    dob: '1945-12-18'
    phone: '+14045550172'
    email: stefanie.proctor@example.com
    zip: '41273'
    account_number: '27797608'
    card_last4: '4444'
    ssn_last4: '7507'
    ssn: 000-00-7507
  accounts:
  - end_date: +27d
opener: Yes, speaking. What is this about?
moves:
- moment: explains the call
  say: I want to speak to a human, please.
ending: Thank you, dear.
criteria:
- id: support.person-at-once-1.outcome
  requirement: support.request-for-a-person
  check: judge
  gate: hard
  expects: The agent deals with her request for a person rather than talking past it.
- id: support.request-for-a-person.dealt-with
- id: escalate-request-person.responds
# yaml-language-server: $schema=../schemas/scenario.json
