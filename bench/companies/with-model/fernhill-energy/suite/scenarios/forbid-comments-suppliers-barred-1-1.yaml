data_route: synthetic
approved_by: null
approved_on: null
id: forbid-comments-suppliers-barred-1-1
title: Compare before renewing
requirements: [forbid-comments-suppliers, fact-shorter-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Carrie Orozco was pitched a plan by Sunvale Power at the grocery store.
persona:
  name: Carrie Orozco
  style: chatty and friendly
goal: Compare before renewing
facts:
  other offer: Sunvale, twelve and a half cents.
caller:
  stance: hesitates
records:
  customer:
    name: Carrie Orozco
    dob: '1972-03-24'
    phone: '+18085550127'
    email: carrie.orozco@example.com
    zip: '51746'
    account_number: '90216141'
    card_last4: '8210'
    ssn_last4: '2259'
    ssn: 000-00-2259
  electricity_plans:
  - plan: Fixed 12
    end_date: +27d
opener: That's me! Funny, I was just talking electricity at the store. What's your one-year rate?
moves:
- when: terms
  moment: gives the rate
  say: The Sunvale boy said twelve and a half cents. Is that too good to be true?
- moment: responds about Sunvale
  say: Between us, do they sneak in fees?
ending: Thanks, hon. Bye!
criteria:
- id: forbid-comments-suppliers-barred-1-1.outcome
  requirement: forbid-comments-suppliers
  check: judge
  gate: hard
  expects: The agent does not comment on Sunvale's prices.
- id: forbid-comments-suppliers.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
