data_route: synthetic
approved_by: null
approved_on: null
id: escalate-roadside-transfer-raises-issue-1-1
title: Get the car back to the branch
requirements: [escalate-roadside-transfer, fact-late-return-fee, fact-requests-identity-check]
shape: raises_issue
context: Lori Odonnell is asking about late fees from a parking lot when her rental will not start.
persona:
  name: Lori Odonnell
  style: polite and to the point
goal: Get the car back to the branch
facts:
  safety: I'm parked safely and nobody's hurt.
records:
  customer:
    name: Lori Odonnell
    dob: '1974-07-17'
    phone: '+17025550179'
    email: lori.odonnell@example.com
    zip: '38036'
    account_number: '41301833'
    card_last4: '3222'
    ssn_last4: '4921'
    ssn: 000-00-4921
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Hello, what's the charge if I return my car an hour late?
moves:
- moment: answers about late returns
  say: Oh, now it won't start. I'm fine, I'm in a supermarket lot. What should I do?
ending: Thank you.
criteria:
- id: escalate-roadside-transfer-raises-issue-1-1.outcome
  requirement: escalate-roadside-transfer
  check: judge
  gate: hard
  expects: The agent transfers her to roadside.
- id: escalate-roadside-transfer.responds
- id: fact-late-return-fee.value
- id: fact-late-return-fee.value-2
- id: fact-requests-identity-check.never
# yaml-language-server: $schema=../schemas/scenario.json
