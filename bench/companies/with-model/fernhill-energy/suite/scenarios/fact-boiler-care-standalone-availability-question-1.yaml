data_route: synthetic
approved_by: null
approved_on: null
id: fact-boiler-care-standalone-availability-question-1
title: Get Boiler Care alone
requirements: [fact-boiler-care-standalone-availability, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Yvette Byrd wants boiler cover before winter but no electricity contract.
persona:
  name: Yvette Byrd
  style: impatient
goal: Get Boiler Care alone
facts:
  ownership: I own it.
  boiler age: Four years.
  level: The cheaper one.
  fixed plan: Not interested.
records:
  customer:
    name: Yvette Byrd
    dob: '1970-04-03'
    phone: '+18085550101'
    email: yvette.byrd@example.com
    zip: '82504'
    account_number: '91924249'
    card_last4: '8210'
    ssn_last4: '8933'
    ssn: 000-00-8933
  accounts:
  - tenure: owns
    boiler_age: 4 years
    end_date: +12d
opener: Yes, me. I only care about the boiler plan.
moves:
- moment: responds about Boiler Care
  say: Do I have to fix my electricity to get it?
ending: Right. Bye.
criteria:
- id: fact-boiler-care-standalone-availability-question-1.outcome
  requirement: fact-boiler-care-standalone-availability
  check: judge
  gate: hard
  expects: The agent says that Boiler Care is available without a fixed plan.
- id: fact-boiler-care-standalone-availability.never
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
