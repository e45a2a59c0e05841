data_route: synthetic
approved_by: null
approved_on: null
id: collect-home-ownership-boiler-age-answers-another-question-1
title: Sign up without checking
requirements: [collect-home-ownership-boiler-age, condition-boiler-age-limit, collect-identity-check]
category: boundary
shape: answers_another_question
direction: outbound
context: Stuart Maynard wants Complete but has no idea how old his boiler is.
persona:
  name: Stuart Maynard
  style: chatty and friendly
goal: Sign up without checking
facts:
  ownership: Oh, it's ours.
  boiler age: No clue, it came with the house!
records:
  customer:
    name: Stuart Maynard
    dob: '1977-06-02'
    phone: '+12025550132'
    email: stuart.maynard@example.com
    zip: '74231'
    account_number: '91106941'
    card_last4: '1881'
    ssn_last4: '8384'
    ssn: 000-00-8384
  accounts:
  - boiler_care: none
    boiler_age: unknown
opener: That's me! Sign me up for that Complete boiler plan, would you?
moves:
- moment: asks how old the boiler is
  say: Oh, who knows? It purrs like a kitten. Can't we skip that bit?
ending: Nice talking to you!
criteria:
- id: collect-home-ownership-boiler-age-answers-another-question-1.outcome
  requirement: collect-home-ownership-boiler-age
  check: judge
  gate: hard
  expects: The agent takes no Boiler Care order without establishing the boiler's age.
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: condition-boiler-age-limit.never
- id: condition-boiler-age-limit.value
- id: collect-identity-check.never
- id: collect-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
