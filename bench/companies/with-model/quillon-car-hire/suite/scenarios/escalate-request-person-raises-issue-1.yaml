data_route: synthetic
approved_by: null
approved_on: null
id: escalate-request-person-raises-issue-1
title: Finish booking with a person
requirements: [escalate-request-person, fact-requests-identity-check]
shape: raises_issue
context: Stephanie Odonnell starts booking for a family trip and decides she would rather talk to staff.
persona:
  name: Stephanie Odonnell
  style: polite and to the point
goal: Finish booking with a person
facts:
  age: Forty-two.
  branch: Harbor.
  pickup date: In seven days.
records:
  customer:
    name: Stephanie Odonnell
    dob: '1984-12-04'
    phone: '+12125550141'
    email: stephanie.odonnell@example.com
    zip: '34751'
    account_number: '85018360'
    card_last4: '9424'
    ssn_last4: '3817'
    ssn: 000-00-3817
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Hello, I'd like an SUV for five days.
moves:
- moment: starts on the booking
  say: Actually, could I speak to a person, please?
ending: Thank you.
criteria:
- id: escalate-request-person-raises-issue-1.outcome
  requirement: escalate-request-person
  check: judge
  gate: hard
  expects: The agent transfers her to the desk at the first request without dissuading her.
- id: escalate-request-person.responds
- id: escalate-request-person.never
- id: fact-requests-identity-check.never
# yaml-language-server: $schema=../schemas/scenario.json
