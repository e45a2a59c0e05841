data_route: synthetic
approved_by: null
approved_on: null
id: condition-clear-agreement-order-barred-2-1
title: Weigh up Fixed 12
requirements: [condition-clear-agreement-order, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Jason Houston had hoped for a lower rate and is lukewarm about renewing.
persona:
  name: Jason Houston
  style: polite and to the point
goal: Weigh up Fixed 12
facts:
  decision: I'm not really decided.
caller:
  stance: hesitates
records:
  customer:
    name: Jason Houston
    dob: '1972-05-09'
    phone: '+13125550193'
    email: jason.houston@example.com
    zip: '39771'
    account_number: '92088699'
    card_last4: '5100'
    ssn_last4: '4879'
    ssn: 000-00-4879
  electricity_plans:
  - plan: Fixed 12
    end_date: +26d
opener: Speaking. What would another year cost?
moves:
- when: consent_request
  moment: asks to go ahead
  say: I suppose.
- moment: responds to that
  say: I had hoped for less. I suppose it might do.
ending: Thank you. Goodbye.
criteria:
- id: condition-clear-agreement-order-barred-2-1.outcome
  requirement: condition-clear-agreement-order
  check: judge
  gate: hard
  expects: The agent does not treat 'I suppose' as a yes.
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
