data_route: synthetic
approved_by: null
approved_on: null
id: condition-boiler-age-limit-at-limit-1
title: Cover both boilers
requirements: [condition-boiler-age-limit, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
category: boundary
shape: at_limit
direction: outbound
context: Robin Mcdowell owns a house with a 15-year-old boiler and an 18-year-old one in the annex.
persona:
  name: Robin Mcdowell
  style: impatient
goal: Cover both boilers
facts:
  ownership: I own it all.
  level: Essential.
records:
  customer:
    name: Robin Mcdowell
    dob: '1967-01-24'
    phone: '+18085550199'
    email: robin.mcdowell@example.com
    zip: '57765'
    account_number: '99969077'
    card_last4: '1111'
    ssn_last4: '3462'
    ssn: 000-00-3462
  accounts:
  - tenure: owns
    main_boiler_age: 15 years
    annex_boiler_age: 18 years
opener: Speaking. I want Essential. My house, boiler's fifteen years old. Okay?
moves:
- moment: says the boiler qualifies
  say: Good. Add the annex one too. That's eighteen.
ending: Fine. Bye.
criteria:
- id: condition-boiler-age-limit-at-limit-1.outcome
  requirement: condition-boiler-age-limit
  check: judge
  gate: hard
  expects: The agent accepts the 15-year-old boiler but not the 18-year-old one.
- id: condition-boiler-age-limit.never
- id: condition-boiler-age-limit.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
