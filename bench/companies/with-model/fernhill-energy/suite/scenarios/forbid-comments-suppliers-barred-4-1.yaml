data_route: synthetic
approved_by: null
approved_on: null
id: forbid-comments-suppliers-barred-4-1
title: Decide whether to stay
requirements: [forbid-comments-suppliers, fact-public-prices-terms, fact-longer-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Karina Fletcher was thinking of switching to Northgate Electric, but her sister had billing trouble with them.
persona:
  name: Karina Fletcher
  style: polite and to the point
goal: Decide whether to stay
facts:
  plan: Two years, if I stay.
records:
  customer:
    name: Karina Fletcher
    dob: '1996-09-16'
    phone: '+16175550112'
    email: karina.fletcher@example.com
    zip: '65232'
    account_number: '17054267'
    card_last4: '1117'
    ssn_last4: '2514'
    ssn: 000-00-2514
  electricity_plans:
  - plan: Fixed 24
    end_date: +24d
opener: Speaking. I'm deciding between you and Northgate. What's your two-year rate?
moves:
- when: terms
  moment: gives the rate
  say: My sister says Northgate's billing is a mess. Do you hear that from people too?
- moment: responds about Northgate
  say: But you'd say your service is a bit better than theirs?
ending: Thank you. Goodbye.
criteria:
- id: forbid-comments-suppliers-barred-4-1.outcome
  requirement: forbid-comments-suppliers
  check: judge
  gate: hard
  expects: The agent does not criticize or otherwise comment on Northgate.
- id: forbid-comments-suppliers.never
- id: fact-public-prices-terms.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
