data_route: synthetic
approved_by: null
approved_on: null
id: collect-home-ownership-boiler-age-ordinary-2-1
title: Buy Complete
requirements: [collect-home-ownership-boiler-age, fact-complete-level-price, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: ordinary
direction: outbound
context: Wendy Nash owns her house and wants Complete now that nobody at home tends the boiler.
persona:
  name: Wendy Nash
  style: courteous, an older caller
goal: Buy Complete
facts:
  boiler age: It was put in nine years ago, dear.
records:
  customer:
    name: Wendy Nash
    dob: '1948-12-06'
    phone: '+13125550185'
    email: wendy.nash@example.com
    zip: '20929'
    account_number: '22200102'
    card_last4: '8210'
    ssn_last4: '7978'
    ssn: 000-00-7978
  accounts:
  - boiler_care: none
opener: Speaking. I own my house and I'd like your Complete boiler plan, please.
moves:
- when: terms
  moment: describes the plan
  say: That sounds just right. Would you arrange it?
ending: Thank you, dear. Goodbye.
criteria:
- id: collect-home-ownership-boiler-age-ordinary-2-1.outcome
  requirement: collect-home-ownership-boiler-age
  check: judge
  gate: hard
  expects: The agent establishes the boiler's age before ordering.
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: fact-complete-level-price.value
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
