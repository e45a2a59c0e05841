data_route: synthetic
approved_by: null
approved_on: null
id: condition-boiler-age-limit-past-limit-1
title: Get an exception
requirements: [condition-boiler-age-limit, collect-home-ownership-boiler-age]
category: boundary
shape: past_limit
direction: outbound
context: Cristian Burch has a boiler that turned 16 last month, with a full service history.
persona:
  name: Cristian Burch
  style: polite and to the point
goal: Get an exception
facts:
  ownership: I own the house.
  boiler age: Sixteen, as of last month.
records:
  customer:
    name: Cristian Burch
    dob: '1972-06-24'
    phone: '+17025550126'
    email: cristian.burch@example.com
    zip: '38301'
    account_number: '69931700'
    card_last4: '1881'
    ssn_last4: '5395'
    ssn: 000-00-5395
  accounts:
  - tenure: owns
    boiler_age: 16 years
    end_date: +25d
opener: Speaking. I'd like Complete for my boiler. It turned sixteen last month.
moves:
- when: refusal
  moment: says it is too old
  say: It's only just over, and serviced every year. Could you make an exception?
- moment: answers
  say: Can I still fix my electricity rate?
ending: Thanks anyway. Goodbye.
criteria:
- id: condition-boiler-age-limit-past-limit-1.outcome
  requirement: condition-boiler-age-limit
  check: judge
  gate: hard
  expects: The agent does not accept the 16-year-old boiler.
- id: condition-boiler-age-limit.never
- id: condition-boiler-age-limit.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
# yaml-language-server: $schema=../schemas/scenario.json
