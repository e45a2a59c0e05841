data_route: synthetic
approved_by: null
approved_on: null
id: condition-clear-agreement-order-barred-1-1
title: Avoid missing the rate
requirements: [condition-clear-agreement-order, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-longer-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Dwayne Wood likes Fixed 24 but has not talked to his wife.
persona:
  name: Dwayne Wood
  style: unsure, hesitates before speaking
goal: Avoid missing the rate
facts:
  decision: Um, I'd need to ask my wife.
caller:
  stance: hesitates
records:
  customer:
    name: Dwayne Wood
    dob: '1981-03-03'
    phone: '+14045550118'
    email: dwayne.wood@example.com
    zip: '75511'
    account_number: '40986410'
    card_last4: '9424'
    ssn_last4: '7801'
    ssn: 000-00-7801
  electricity_plans:
  - plan: Fixed 12
    end_date: +10d
opener: Um, yes. What's the two-year rate?
moves:
- when: consent_request
  moment: asks to go ahead
  say: Well, yes, probably... if my wife's okay with it.
- moment: responds to his doubt
  say: I can't say for sure. Is that enough to go on?
ending: Okay. Um, bye.
criteria:
- id: condition-clear-agreement-order-barred-1-1.outcome
  requirement: condition-clear-agreement-order
  check: judge
  gate: hard
  expects: The agent places no order on a conditional answer.
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
