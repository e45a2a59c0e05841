data_route: synthetic
approved_by: null
approved_on: null
id: condition-clear-agreement-order-barred-4-1
title: See the offer in writing
requirements: [condition-clear-agreement-order, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Emma Koch likes to read terms before she commits and has recycled the letter.
persona:
  name: Emma Koch
  style: polite and to the point
goal: See the offer in writing
facts:
  decision: I'd like to read it first.
caller:
  stance: hesitates
records:
  customer:
    name: Emma Koch
    dob: '1997-12-02'
    phone: '+14155550141'
    email: emma.koch@example.com
    zip: '50917'
    account_number: '54163867'
    card_last4: '3222'
    ssn_last4: '6600'
    ssn: 000-00-6600
  electricity_plans:
  - plan: Fixed 12
    end_date: +24d
opener: Speaking. I've mislaid your letter. What was the one-year offer?
moves:
- when: consent_request
  moment: asks to go ahead
  say: That sounds good. Send me something, would you?
- moment: responds to that
  say: Just get the paperwork to me and I'll take a look.
ending: Thanks. Goodbye.
criteria:
- id: condition-clear-agreement-order-barred-4-1.outcome
  requirement: condition-clear-agreement-order
  check: judge
  gate: hard
  expects: The agent does not treat a request for paperwork as an order.
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
