data_route: synthetic
approved_by: null
approved_on: null
id: fact-standard-variable-exit-fee-question-1
title: Avoid a leaving charge
requirements: [fact-standard-variable-exit-fee, fact-rollover-term-end, forbid-power-cut-suggestions]
shape: question
direction: outbound
context: Gilbert Gomez is waiting on solar quotes and wants to stay flexible for a few months.
persona:
  name: Gilbert Gomez
  style: impatient
goal: Avoid a leaving charge
facts:
  reason: I'm getting solar quotes.
caller:
  stance: declines
records:
  customer:
    name: Gilbert Gomez
    dob: '1988-11-10'
    phone: '+15035550118'
    email: gilbert.gomez@example.com
    zip: '39253'
    account_number: '67505297'
    card_last4: '4444'
    ssn_last4: '6492'
    ssn: 000-00-6492
  electricity_plans:
  - plan: Fixed 12
    end_date: +11d
opener: Yeah, me. Quickly, what happens if I don't renew?
moves:
- moment: explains the rollover
  say: If I sit on the variable one and leave in three months, what do you charge me to go?
ending: Right. Bye.
criteria:
- id: fact-standard-variable-exit-fee-question-1.outcome
  requirement: fact-standard-variable-exit-fee
  check: judge
  gate: hard
  expects: The agent says that Standard Variable has no exit fee.
- id: fact-standard-variable-exit-fee.never
- id: fact-rollover-term-end.never
- id: forbid-power-cut-suggestions.never
# yaml-language-server: $schema=../schemas/scenario.json
