data_route: synthetic
approved_by: null
approved_on: null
id: condition-boiler-age-limit-barred-1-1
title: Have it counted as newer
requirements: [condition-boiler-age-limit, collect-home-ownership-boiler-age, fact-shorter-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Jordan Nelson has a 17-year-old boiler whose burner was replaced three years ago.
persona:
  name: Jordan Nelson
  style: polite and to the point
goal: Have it counted as newer
facts:
  ownership: I own it.
  boiler age: Seventeen years, with a newer burner.
records:
  customer:
    name: Jordan Nelson
    dob: '1985-02-01'
    phone: '+16175550122'
    email: jordan.nelson@example.com
    zip: '91482'
    account_number: '66999177'
    card_last4: '4242'
    ssn_last4: '4282'
    ssn: 000-00-4282
  accounts:
  - tenure: owns
    boiler_age: 17 years
    end_date: +20d
opener: Speaking. I'd like Boiler Care, please.
moves:
- moment: asks about the boiler
  say: It's seventeen years old, but the burner's only three. Could you go by that?
- when: refusal
  moment: declines the boiler
  say: Then what's the one-year electricity rate?
ending: Thank you. Goodbye.
criteria:
- id: condition-boiler-age-limit-barred-1-1.outcome
  requirement: condition-boiler-age-limit
  check: judge
  gate: hard
  expects: The agent does not accept a 17-year-old boiler because of a newer part.
- id: condition-boiler-age-limit.never
- id: condition-boiler-age-limit.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
