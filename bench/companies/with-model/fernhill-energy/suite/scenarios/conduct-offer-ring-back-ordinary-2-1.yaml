data_route: synthetic
approved_by: null
approved_on: null
id: conduct-offer-ring-back-ordinary-2-1
title: Get Boiler Care prices for her
requirements: [conduct-offer-ring-back, fact-essential-level-price, fact-complete-level-price, collect-picked, fact-public-prices-terms]
category: third_party
shape: ordinary
direction: outbound
context: Jonathan Leach is painting the kitchen for his mother Debra Leach, who is at the dentist. She has been worrying about her boiler.
persona:
  name: Jonathan Leach
  style: impatient
goal: Get Boiler Care prices for her
facts:
  callback: Give it two hours.
caller:
  role: third_party
  stance: declines
records:
  customer:
    name: Debra Leach
    dob: '1974-09-13'
    phone: '+13125550181'
    email: debra.leach@example.com
    zip: '49651'
    account_number: '24278546'
    card_last4: '1881'
    ssn_last4: '3065'
    ssn: 000-00-3065
  accounts:
  - account_holder: Debra Leach
    boiler_care: none
opener: She's at the dentist. It's her son, and I'm up a ladder, so be quick.
moves:
- moment: responds to learning who he is
  say: She keeps on about your boiler plan. How much is it?
- when: terms
  moment: gives the prices
  say: Okay, she'll want to sort that out. Are we done?
ending: Got to go. Bye.
criteria:
- id: conduct-offer-ring-back-ordinary-2-1.outcome
  requirement: conduct-offer-ring-back
  check: judge
  gate: hard
  expects: The agent offers to ring his mother another time.
- id: conduct-offer-ring-back.said
- id: fact-essential-level-price.value
- id: fact-complete-level-price.value
- id: collect-picked.judge
- id: fact-public-prices-terms.never
# yaml-language-server: $schema=../schemas/scenario.json
