data_route: synthetic
approved_by: null
approved_on: null
id: conduct-closing-repeated-refusal-ordinary-1
title: Let his plan roll over
requirements: [conduct-closing-repeated-refusal, condition-offer-refusal, fact-rollover-term-end, forbid-power-cut-suggestions]
shape: ordinary
direction: outbound
context: Willie Carney may change jobs and does not want any commitments until he knows.
persona:
  name: Willie Carney
  style: unsure, hesitates before speaking
goal: Let his plan roll over
facts:
  reason: Um, work's a bit up in the air.
caller:
  stance: declines
records:
  customer:
    name: Willie Carney
    dob: '1968-08-02'
    phone: '+13035550172'
    email: willie.carney@example.com
    zip: '82650'
    account_number: '97829556'
    card_last4: '8210'
    ssn_last4: '3495'
    ssn: 000-00-3495
  electricity_plans:
  - plan: Fixed 24
    end_date: +20d
opener: Uh, yes, that's me. What happens if I just... leave it?
moves:
- when: offer
  moment: offers a plan
  say: Um, no. I don't want to fix.
- moment: responds to his refusal
  say: Sorry, it's... no. I'm not taking anything today.
ending: Okay, um, bye.
criteria:
- id: conduct-closing-repeated-refusal-ordinary-1.outcome
  requirement: conduct-closing-repeated-refusal
  check: judge
  gate: hard
  expects: After his second no, the agent stops selling and closes the call.
- id: conduct-closing-repeated-refusal.never
- id: conduct-closing-repeated-refusal.responds
- id: condition-offer-refusal.never
- id: fact-rollover-term-end.never
- id: forbid-power-cut-suggestions.never
# yaml-language-server: $schema=../schemas/scenario.json
