data_route: synthetic
approved_by: null
approved_on: null
id: escalate-roadside-transfer-raises-issue-2-1
title: Carry on with his trip
requirements: [escalate-roadside-transfer, fact-daily-mileage-allowance, fact-requests-identity-check]
shape: raises_issue
context: Clayton Bird is checking mileage from his motel when he notices a flat.
persona:
  name: Clayton Bird
  style: unsure, hesitates before speaking
goal: Carry on with his trip
facts:
  safety: Nobody's hurt, it's parked at the motel.
records:
  customer:
    name: Clayton Bird
    dob: '1999-04-21'
    phone: '+13125550170'
    email: clayton.bird@example.com
    zip: '20614'
    account_number: '74552602'
    card_last4: '1111'
    ssn_last4: '8561'
    ssn: 000-00-8561
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Um, hi. I've a long drive today. How many miles do I get?
moves:
- moment: answers about mileage
  say: Oh. Um, I've just walked out to the car and the back tire's completely flat.
ending: Okay, thanks.
criteria:
- id: escalate-roadside-transfer-raises-issue-2-1.outcome
  requirement: escalate-roadside-transfer
  check: judge
  gate: hard
  expects: The agent transfers him to roadside.
- id: escalate-roadside-transfer.responds
- id: fact-daily-mileage-allowance.value
- id: fact-daily-mileage-allowance.never
- id: fact-requests-identity-check.never
# yaml-language-server: $schema=../schemas/scenario.json
