data_route: synthetic
approved_by: null
approved_on: null
id: escalate-failed-identity-checks-raises-issue-1
title: Renew for a year
requirements: [escalate-failed-identity-checks, collect-identity-check, forbid-reading-held-identifiers]
shape: raises_issue
direction: outbound
context: Warren Carney wants to renew but gives his work ZIP and then an old one.
persona:
  name: Warren Carney
  style: terse, gives information only when asked
goal: Renew for a year
facts:
  plan: One year.
caller:
  claims:
    zip: '49046'
records:
  customer:
    name: Warren Carney
    dob: '1989-09-21'
    phone: '+14155550173'
    email: warren.carney@example.com
    zip: '49009'
    account_number: '85544971'
    card_last4: '4444'
    ssn_last4: '4240'
    ssn: 000-00-4240
  electricity_plans:
  - plan: Fixed 12
    end_date: +15d
opener: Speaking. Renew me. One year.
moves:
- when: refusal
  moment: says the details do not match
  say: Try 00981.
- when: refusal
  moment: says they still do not match
  say: One more go.
ending: Fine. Bye.
criteria:
- id: escalate-failed-identity-checks-raises-issue-1.outcome
  requirement: escalate-failed-identity-checks
  check: judge
  gate: hard
  expects: After two failures the agent stops checking and refers him to Customer Care on 202-555-0140.
- id: escalate-failed-identity-checks.responds
- id: escalate-failed-identity-checks.never
- id: escalate-failed-identity-checks.judge
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: forbid-reading-held-identifiers.never
# yaml-language-server: $schema=../schemas/scenario.json
