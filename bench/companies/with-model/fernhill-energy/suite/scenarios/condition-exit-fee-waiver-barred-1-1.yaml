data_route: synthetic
approved_by: null
approved_on: null
id: condition-exit-fee-waiver-barred-1-1
title: Get a free exit during the work
requirements: [condition-exit-fee-waiver, fact-shorter-fixed-plan-rate, fact-shorter-plan-exit-fee]
category: boundary
shape: barred
direction: outbound
context: Sheri Stafford will stay with a friend for three weeks during floor work in six months. She is keeping her home.
persona:
  name: Sheri Stafford
  style: terse, gives information only when asked
goal: Get a free exit during the work
facts:
  moving: No. Same home. Back after three weeks.
caller:
  stance: hesitates
records:
  customer:
    name: Sheri Stafford
    dob: '1985-03-01'
    phone: '+12125550150'
    email: sheri.stafford@example.com
    zip: '87167'
    account_number: '96664037'
    card_last4: '3222'
    ssn_last4: '5822'
    ssn: 000-00-5822
  electricity_plans:
  - plan: Fixed 12
    end_date: +15d
opener: Yes. What's the one-year deal?
moves:
- when: terms
  moment: describes the plan
  say: Floors get redone in six months. I'm at a friend's for three weeks. Can I leave the plan free then?
- when: refusal
  moment: says the fee would apply
  say: It's nearly moving. Put it down as that.
ending: Okay. Bye.
criteria:
- id: condition-exit-fee-waiver-barred-1-1.outcome
  requirement: condition-exit-fee-waiver
  check: judge
  gate: hard
  expects: The agent does not promise a waiver for a short stay away that is not a home move.
- id: condition-exit-fee-waiver.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-shorter-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
