data_route: synthetic
approved_by: null
approved_on: null
id: disclose-repair-waiting-period-ordinary-1
title: Buy Complete
requirements: [disclose-repair-waiting-period, fact-complete-level-price, collect-home-ownership-boiler-age, collect-identity-check, disclose-free-cancellation-period]
shape: ordinary
direction: outbound
context: Leslie Frey wants boiler cover before her grandchildren come to stay.
persona:
  name: Leslie Frey
  style: courteous, an older caller
goal: Buy Complete
facts:
  ownership: I own it, dear.
  boiler age: Eight years.
records:
  customer:
    name: Leslie Frey
    dob: '1952-12-06'
    phone: '+13125550123'
    email: leslie.frey@example.com
    zip: '11836'
    account_number: '13860727'
    card_last4: '4444'
    ssn_last4: '4160'
    ssn: 000-00-4160
  accounts:
  - tenure: owns
    boiler_age: 8 years
opener: Speaking. The grandchildren are coming, and I'd like the boiler looked after.
moves:
- when: terms
  moment: describes the levels
  say: The Complete one sounds right. How do I go about it?
ending: Thank you, dear. Goodbye.
criteria:
- id: disclose-repair-waiting-period-ordinary-1.outcome
  requirement: disclose-repair-waiting-period
  check: judge
  gate: hard
  expects: Before asking for agreement, the agent says that no repairs can be claimed in the first 30 days.
- id: disclose-repair-waiting-period.before
- id: fact-complete-level-price.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
