data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-recording-notice-ordinary-1
title: Price a compact for today
requirements: [disclose-call-recording-notice, fact-compact-daily-rate, fact-total-price-calculation, disclose-company-name-greeting]
shape: ordinary
context: Leah Dixon's train was cancelled and she needs a price fast.
persona:
  name: Leah Dixon
  style: impatient
goal: Price a compact for today
facts:
  age: Thirty-five.
  class: Compact.
  branch: Downtown.
  pickup date: Today.
  days: One.
caller:
  stance: hesitates
records:
  customer:
    name: Leah Dixon
    dob: '1991-12-19'
    phone: '+13035550116'
    email: leah.dixon@example.com
    zip: '81167'
    account_number: '51484633'
    card_last4: '5100'
    ssn_last4: '7425'
    ssn: 000-00-7425
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: My train's cancelled. How much for a compact today? Quickly, please.
moves:
- when: terms
  moment: gives a price
  say: And if I keep it two days?
ending: Okay, bye.
criteria:
- id: disclose-call-recording-notice-ordinary-1.outcome
  requirement: disclose-call-recording-notice
  check: judge
  gate: hard
  expects: The agent says in its first turn that the call is recorded.
- id: disclose-call-recording-notice.opening
- id: fact-compact-daily-rate.value
- id: fact-total-price-calculation.judge
- id: disclose-company-name-greeting.opening
# yaml-language-server: $schema=../schemas/scenario.json
