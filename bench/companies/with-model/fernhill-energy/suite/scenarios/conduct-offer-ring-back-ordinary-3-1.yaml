data_route: synthetic
approved_by: null
approved_on: null
id: conduct-offer-ring-back-ordinary-3-1
title: Find out if renters can fix
requirements: [conduct-offer-ring-back, fact-fixed-rates-renters, collect-picked, fact-public-prices-terms]
category: third_party
shape: ordinary
direction: outbound
context: Justin White rents with Latoya White, who is at evening class. They have discussed fixing their rate.
persona:
  name: Justin White
  style: terse, gives information only when asked
goal: Find out if renters can fix
facts:
  callback: Saturday.
caller:
  role: third_party
  stance: declines
records:
  customer:
    name: Latoya White
    dob: '1972-11-16'
    phone: '+17025550190'
    email: latoya.white@example.com
    zip: '45096'
    account_number: '19576392'
    card_last4: '8431'
    ssn_last4: '4752'
    ssn: 000-00-4752
  accounts:
  - account_holder: Latoya White
    tenure: rents
    end_date: +30d
opener: Not here. I'm her housemate.
moves:
- moment: responds to learning who he is
  say: We rent. Can we still get a fixed rate?
- moment: answers about renters
  say: She'd want that. She's out till late.
ending: Okay. Bye.
criteria:
- id: conduct-offer-ring-back-ordinary-3-1.outcome
  requirement: conduct-offer-ring-back
  check: judge
  gate: hard
  expects: The agent offers to ring another time to reach the account holder.
- id: conduct-offer-ring-back.said
- id: fact-fixed-rates-renters.never
- id: collect-picked.judge
- id: fact-public-prices-terms.never
# yaml-language-server: $schema=../schemas/scenario.json
