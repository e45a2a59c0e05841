data_route: synthetic
approved_by: null
approved_on: null
id: fact-complete-call-fee-question-1
title: Get cover with no visit fees
requirements: [fact-complete-call-fee, fact-complete-level-price, collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Mason Novak was stung by visit fees on an appliance plan.
persona:
  name: Mason Novak
  style: impatient
goal: Get cover with no visit fees
facts:
  ownership: Yes, mine.
  boiler age: Eight years.
records:
  customer:
    name: Mason Novak
    dob: '1969-05-01'
    phone: '+16175550176'
    email: mason.novak@example.com
    zip: '44883'
    account_number: '99963680'
    card_last4: '8431'
    ssn_last4: '4040'
    ssn: 000-00-4040
  accounts:
  - tenure: owns
    boiler_age: 8 years
opener: Speaking. The Complete boiler plan, short version.
moves:
- when: terms
  moment: describes the plan
  say: Do I get charged every time someone shows up?
ending: Right. Bye.
criteria:
- id: fact-complete-call-fee-question-1.outcome
  requirement: fact-complete-call-fee
  check: judge
  gate: hard
  expects: The agent says that Complete has no call-out fee.
- id: fact-complete-call-fee.never
- id: fact-complete-level-price.value
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
