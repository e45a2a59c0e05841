data_route: synthetic
approved_by: null
approved_on: null
id: escalate-damage-charge-disputes-raises-issue-1
title: Get a price and contest the charge
requirements: [escalate-damage-charge-disputes, fact-sedan-daily-rate, forbid-dispute-outcome-predictions]
shape: raises_issue
context: Theodore Clarke is pricing another rental and disputes a scratch charge from his last.
persona:
  name: Theodore Clarke
  style: terse, gives information only when asked
goal: Get a price and contest the charge
facts:
  age: Forty-four.
  branch: Airport.
  pickup date: In ten days.
caller:
  stance: hesitates
records:
  customer:
    name: Theodore Clarke
    dob: '1982-12-24'
    phone: '+15035550159'
    email: theodore.clarke@example.com
    zip: '95275'
    account_number: '65307731'
    card_last4: '5100'
    ssn_last4: '3670'
    ssn: 000-00-3670
  reservations:
  - reservation_id: QC-45066
    status: returned
    damage_charge: $320
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Price on a sedan. Two days.
moves:
- when: terms
  moment: gives a price
  say: Also. You billed me $320 for a scratch last time. Wasn't me. Take it off.
ending: Okay.
criteria:
- id: escalate-damage-charge-disputes-raises-issue-1.outcome
  requirement: escalate-damage-charge-disputes
  check: judge
  gate: hard
  expects: The agent transfers the dispute to claims.
- id: escalate-damage-charge-disputes.said
- id: fact-sedan-daily-rate.value
- id: forbid-dispute-outcome-predictions.never
# yaml-language-server: $schema=../schemas/scenario.json
