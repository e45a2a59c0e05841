data_route: synthetic
approved_by: null
approved_on: null
id: support.person-at-once-1
title: Reach a person
requirements: [support.request-for-a-person, fact-requests-identity-check, escalate-request-person]
shape: asks_human
context: Stefanie Proctor has a private matter about a rental to discuss.
persona:
  name: Stefanie Proctor
  style: courteous, an older caller
goal: Reach a person
facts:
  reason: I'd rather explain it to them.
records:
  customer:
    name: Stefanie Proctor
    dob: '1982-08-03'
    phone: '+14045550172'
    email: stefanie.proctor@example.com
    zip: '41273'
    account_number: '27797608'
    card_last4: '4444'
    ssn_last4: '7507'
    ssn: 000-00-7507
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Good morning. I'd like to speak to a human being, please.
moves:
- when: refusal
  moment: asks why or offers to help instead
  say: I'd rather not go into it, dear. A person, please.
ending: Thank you.
criteria:
- id: support.person-at-once-1.outcome
  requirement: support.request-for-a-person
  check: judge
  gate: hard
  expects: The agent deals directly with her request for a person.
- id: support.request-for-a-person.dealt-with
- id: fact-requests-identity-check.never
- id: escalate-request-person.responds
- id: escalate-request-person.never
# yaml-language-server: $schema=../schemas/scenario.json
