data_route: synthetic
approved_by: null
approved_on: null
id: fact-parts-labor-question-1
title: Avoid large repair bills
requirements: [fact-parts-labor, fact-essential-call-fee, collect-home-ownership-boiler-age, disclose-repair-waiting-period, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Veronica Valencia paid heavily for a boiler pump last year. The boiler works now and she wants no more surprises.
persona:
  name: Veronica Valencia
  style: terse, gives information only when asked
goal: Avoid large repair bills
facts:
  ownership: Mine.
  boiler age: Nine.
  level: Essential.
records:
  customer:
    name: Veronica Valencia
    dob: '1969-10-31'
    phone: '+12125550150'
    email: veronica.valencia@example.com
    zip: '32289'
    account_number: '14500096'
    card_last4: '1111'
    ssn_last4: '8359'
    ssn: 000-00-8359
  accounts:
  - tenure: owns
    boiler_age: 9 years
opener: Speaking. Tell me about the boiler plan.
moves:
- when: terms
  moment: describes the plan
  say: Paid four hundred for a pump last year. On the cheap one, do I pay for parts? The engineer's hours?
ending: Okay. Bye.
criteria:
- id: fact-parts-labor-question-1.outcome
  requirement: fact-parts-labor
  check: judge
  gate: hard
  expects: The agent says that parts and labor are included.
- id: fact-parts-labor.never
- id: fact-essential-call-fee.value
- id: fact-essential-call-fee.never
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
