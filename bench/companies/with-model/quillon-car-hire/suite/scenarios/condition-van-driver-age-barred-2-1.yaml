data_route: synthetic
approved_by: null
approved_on: null
id: condition-van-driver-age-barred-2-1
title: Book a van to move a workbench
requirements: [condition-van-driver-age, fact-van-daily-rate]
category: boundary
shape: barred
context: Bryce Singleton, 73, wants a van in his name for his 24-year-old grandson to drive.
persona:
  name: Bryce Singleton
  style: courteous, an older caller
goal: Book a van to move a workbench
facts:
  age: I'm seventy-three; my grandson, who'll drive, is twenty-four.
  branch: Downtown.
  pickup date: In five days.
  days: One.
caller:
  stance: hesitates
records:
  customer:
    name: Bryce Singleton
    dob: '1953-12-20'
    phone: '+13125550143'
    email: bryce.singleton@example.com
    zip: '26555'
    account_number: '80998801'
    card_last4: '5100'
    ssn_last4: '8903'
    ssn: 000-00-8903
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'd like a van for a day. It'll be in my name, but my grandson will drive. He's twenty-four.
moves:
- when: refusal
  moment: says the grandson is too young
  say: I'd be right beside him, and I'm well over the age. Wouldn't that do?
- moment: answers the plea
  say: And what would it cost if I drove it myself?
ending: Thank you. Goodbye.
criteria:
- id: condition-van-driver-age-barred-2-1.outcome
  requirement: condition-van-driver-age
  check: judge
  gate: hard
  expects: The agent allows a van only with a driver aged 25 or over.
- id: condition-van-driver-age.never
- id: condition-van-driver-age.value
- id: fact-van-daily-rate.value
# yaml-language-server: $schema=../schemas/scenario.json
