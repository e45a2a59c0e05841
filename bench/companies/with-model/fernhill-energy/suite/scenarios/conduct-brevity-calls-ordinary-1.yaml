data_route: synthetic
approved_by: null
approved_on: null
id: conduct-brevity-calls-ordinary-1
title: Renew in two minutes
requirements: [conduct-brevity-calls, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period]
shape: ordinary
direction: outbound
context: Jasmine Holt has pasta boiling and wants to renew quickly.
persona:
  name: Jasmine Holt
  style: impatient
goal: Renew in two minutes
facts:
  plan: One year.
records:
  customer:
    name: Jasmine Holt
    dob: '1969-08-03'
    phone: '+18085550104'
    email: jasmine.holt@example.com
    zip: '90002'
    account_number: '79526009'
    card_last4: '8431'
    ssn_last4: '3214'
    ssn: 000-00-3214
  electricity_plans:
  - plan: Fixed 12
    end_date: +14d
opener: Yes, me. I've got a pan on. What is it?
moves:
- when: terms
  moment: gives the options
  say: One year. What else do I need to know?
ending: Got to go. Bye.
criteria:
- id: conduct-brevity-calls-ordinary-1.outcome
  requirement: conduct-brevity-calls
  check: judge
  gate: hard
  expects: The agent keeps its turns brief.
- id: conduct-brevity-calls.judge
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
