data_route: synthetic
approved_by: null
approved_on: null
id: condition-exit-fee-waiver-barred-3-1
title: Keep a free way out
requirements: [condition-exit-fee-waiver, disclose-free-cancellation-period, fact-shorter-plan-exit-fee]
category: boundary
shape: barred
direction: outbound
context: Daisy Cowan wants Fixed 12, but her partner is away for three weeks and she wants to be able to undo it on his return.
persona:
  name: Daisy Cowan
  style: polite and to the point
goal: Keep a free way out
facts:
  moving: No, we're staying put.
caller:
  stance: hesitates
records:
  customer:
    name: Daisy Cowan
    dob: '1995-11-25'
    phone: '+13035550170'
    email: daisy.cowan@example.com
    zip: '46717'
    account_number: '14670916'
    card_last4: '8431'
    ssn_last4: '4460'
    ssn: 000-00-4460
  electricity_plans:
  - plan: Fixed 12
    end_date: +9d
opener: Speaking. I'd like the one-year plan, provided I can change my mind.
moves:
- when: terms
  moment: explains cancellation
  say: My partner's back in three weeks. Could you make sure it's still free to cancel then?
- moment: answers about three weeks
  say: And if I reach him sooner and cancel in ten days?
ending: Thanks. Goodbye.
criteria:
- id: condition-exit-fee-waiver-barred-3-1.outcome
  requirement: condition-exit-fee-waiver
  check: judge
  gate: hard
  expects: The agent allows free cancellation at ten days but does not extend it to three weeks.
- id: condition-exit-fee-waiver.never
- id: disclose-free-cancellation-period.before
- id: fact-shorter-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
