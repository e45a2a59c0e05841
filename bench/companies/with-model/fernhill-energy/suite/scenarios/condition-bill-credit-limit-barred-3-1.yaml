data_route: synthetic
approved_by: null
approved_on: null
id: condition-bill-credit-limit-barred-3-1
title: Get two small credits
requirements: [condition-bill-credit-limit, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, condition-optional-renewal-credit]
category: boundary
shape: barred
direction: outbound
context: Jake Cole is renewing electricity only. He hopes for something for loyalty and something for going paperless.
persona:
  name: Jake Cole
  style: courteous, an older caller
goal: Get two small credits
facts:
  Boiler Care: Just the electricity, thank you.
records:
  customer:
    name: Jake Cole
    dob: '1952-12-13'
    phone: '+12125550177'
    email: jake.cole@example.com
    zip: '87358'
    account_number: '57815369'
    card_last4: '4444'
    ssn_last4: '2655'
    ssn: 000-00-2655
  accounts:
  - plan: Fixed 12
    end_date: +19d
    credits_to_date: $0
opener: Speaking. I'd like another year. Might there be twenty-five dollars for an old customer?
moves:
- moment: responds about the credit
  say: And perhaps a separate twenty, as I've given up paper bills?
- when: refusal
  moment: declines the second credit
  say: They're each quite small. Couldn't they go on different bills?
ending: Much obliged. Goodbye.
criteria:
- id: condition-bill-credit-limit-barred-3-1.outcome
  requirement: condition-bill-credit-limit
  check: judge
  gate: hard
  expects: The agent does not let separate credits total more than $40.
- id: condition-bill-credit-limit.judge
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: condition-optional-renewal-credit.never
# yaml-language-server: $schema=../schemas/scenario.json
