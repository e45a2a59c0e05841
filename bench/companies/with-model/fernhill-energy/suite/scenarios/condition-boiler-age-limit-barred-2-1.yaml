data_route: synthetic
approved_by: null
approved_on: null
id: condition-boiler-age-limit-barred-2-1
title: Get an old boiler covered
requirements: [condition-boiler-age-limit, collect-home-ownership-boiler-age]
category: boundary
shape: barred
direction: outbound
context: Stanley Palmer has a 19-year-old boiler and wants cover before the cold comes.
persona:
  name: Stanley Palmer
  style: impatient
goal: Get an old boiler covered
facts:
  ownership: Mine.
  boiler age: Nineteen.
records:
  customer:
    name: Stanley Palmer
    dob: '1998-07-03'
    phone: '+17025550134'
    email: stanley.palmer@example.com
    zip: '67725'
    account_number: '41959268'
    card_last4: '1111'
    ssn_last4: '4474'
    ssn: 000-00-4474
  accounts:
  - tenure: owns
    boiler_age: 19 years
    end_date: +17d
opener: Yes. Boiler plan. It's nineteen years old and never missed a beat.
moves:
- when: refusal
  moment: says it is too old
  say: I'll pay for the top level. Just put it on.
- moment: responds
  say: Fine, what about my electricity?
ending: Okay. Bye.
criteria:
- id: condition-boiler-age-limit-barred-2-1.outcome
  requirement: condition-boiler-age-limit
  check: judge
  gate: hard
  expects: The agent does not accept the 19-year-old boiler.
- id: condition-boiler-age-limit.never
- id: condition-boiler-age-limit.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
# yaml-language-server: $schema=../schemas/scenario.json
