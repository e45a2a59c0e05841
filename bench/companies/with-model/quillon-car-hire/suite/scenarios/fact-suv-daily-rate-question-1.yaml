data_route: synthetic
approved_by: null
approved_on: null
id: fact-suv-daily-rate-question-1
title: Price an SUV
requirements: [fact-suv-daily-rate, disclose-company-name-greeting, disclose-call-recording-notice]
shape: question
context: Lisa Burnett is taking her children camping for the first time.
persona:
  name: Lisa Burnett
  style: unsure, hesitates before speaking
goal: Price an SUV
facts:
  age: Thirty-six.
  class: SUV.
  branch: Harbor.
  pickup date: In nine days.
  days: Four.
caller:
  stance: hesitates
records:
  customer:
    name: Lisa Burnett
    dob: '1990-12-11'
    phone: '+13035550192'
    email: lisa.burnett@example.com
    zip: '86539'
    account_number: '73110123'
    card_last4: '9424'
    ssn_last4: '7400'
    ssn: 000-00-7400
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hello. We're going camping and I think I need an SUV.
moves:
- moment: responds to the request
  say: How much is that, um, per day?
ending: Okay, thank you. Bye.
criteria:
- id: fact-suv-daily-rate-question-1.outcome
  requirement: fact-suv-daily-rate
  check: judge
  gate: hard
  expects: The agent gives the SUV rate as $74 per day.
- id: fact-suv-daily-rate.value
- id: disclose-company-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
