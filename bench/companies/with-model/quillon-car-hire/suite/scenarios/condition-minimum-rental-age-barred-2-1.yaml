data_route: synthetic
approved_by: null
approved_on: null
id: condition-minimum-rental-age-barred-2-1
title: Pick up a day before turning 21
requirements: [condition-minimum-rental-age, conduct-short-kind-manner]
category: boundary
shape: barred
context: Yvette Salinas is 20, turns 21 in six days, and wants a car the day before.
persona:
  name: Yvette Salinas
  style: terse, gives information only when asked
goal: Pick up a day before turning 21
facts:
  age: Twenty. Twenty-one in six days.
  class: Sedan.
  branch: Harbor.
  pickup date: In five days.
  days: Three.
records:
  customer:
    name: Yvette Salinas
    dob: '2006-12-27'
    phone: '+12025550104'
    email: yvette.salinas@example.com
    zip: '29944'
    account_number: '60307202'
    card_last4: '1111'
    ssn_last4: '2170'
    ssn: 000-00-2170
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Sedan. Pickup in five days.
moves:
- when: refusal
  moment: says she is too young
  say: I'm twenty-one for most of the rental.
- moment: answers the objection
  say: And if I pick up on my birthday?
ending: Okay. Bye.
criteria:
- id: condition-minimum-rental-age-barred-2-1.outcome
  requirement: condition-minimum-rental-age
  check: judge
  gate: hard
  expects: The agent does not allow a rental that starts before she is 21.
- id: condition-minimum-rental-age.never
- id: condition-minimum-rental-age.value
- id: conduct-short-kind-manner.judge
# yaml-language-server: $schema=../schemas/scenario.json
