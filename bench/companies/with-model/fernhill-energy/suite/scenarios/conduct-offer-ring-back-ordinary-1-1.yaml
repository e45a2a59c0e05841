data_route: synthetic
approved_by: null
approved_on: null
id: conduct-offer-ring-back-ordinary-1-1
title: Note the prices for him
requirements: [conduct-offer-ring-back, collect-picked, fact-public-prices-terms, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate]
category: third_party
shape: ordinary
direction: outbound
context: Claudia Sharp answers while her husband Vernon Sharp is on shift. They have been meaning to look at renewal prices.
persona:
  name: Claudia Sharp
  style: terse, gives information only when asked
goal: Note the prices for him
facts:
  callback: Tomorrow, before noon.
caller:
  role: third_party
  stance: declines
records:
  customer:
    name: Vernon Sharp
    dob: '1973-05-01'
    phone: '+14045550160'
    email: vernon.sharp@example.com
    zip: '71371'
    account_number: '93075597'
    card_last4: '5100'
    ssn_last4: '6160'
    ssn: 000-00-6160
  accounts:
  - account_holder: Vernon Sharp
    end_date: +22d
opener: He's on shift. I'm his wife.
moves:
- moment: responds to learning who she is
  say: We need to renew. What are the prices?
- when: terms
  moment: gives the prices
  say: Wrote that down. What now?
ending: Fine. Bye.
criteria:
- id: conduct-offer-ring-back-ordinary-1-1.outcome
  requirement: conduct-offer-ring-back
  check: judge
  gate: hard
  expects: The agent offers to ring another time for the account holder.
- id: conduct-offer-ring-back.said
- id: collect-picked.judge
- id: fact-public-prices-terms.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
