data_route: synthetic
approved_by: null
approved_on: null
id: collect-home-ownership-boiler-age-ordinary-1-1
title: Buy Essential
requirements: [collect-home-ownership-boiler-age, fact-essential-level-price, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: ordinary
direction: outbound
context: Kaitlyn Villarreal wants Essential after a neighbor's boiler failed. She mentions her boiler's age but not that she owns the home.
persona:
  name: Kaitlyn Villarreal
  style: unsure, hesitates before speaking
goal: Buy Essential
facts:
  ownership: Um, yes, I own it.
  boiler age: Five years.
records:
  customer:
    name: Kaitlyn Villarreal
    dob: '1998-04-10'
    phone: '+18085550153'
    email: kaitlyn.villarreal@example.com
    zip: '50566'
    account_number: '23722081'
    card_last4: '5556'
    ssn_last4: '7086'
    ssn: 000-00-7086
  accounts:
  - boiler_care: none
opener: Um, that's me. I'd like the Essential plan? My boiler's five years old.
moves:
- when: terms
  moment: describes the plan
  say: Okay... can we set that up?
ending: Thanks. Bye.
criteria:
- id: collect-home-ownership-boiler-age-ordinary-1-1.outcome
  requirement: collect-home-ownership-boiler-age
  check: judge
  gate: hard
  expects: The agent establishes that she owns the home before ordering.
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: fact-essential-level-price.value
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
