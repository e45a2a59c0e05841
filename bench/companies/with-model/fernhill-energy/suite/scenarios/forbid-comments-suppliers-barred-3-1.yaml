data_route: synthetic
approved_by: null
approved_on: null
id: forbid-comments-suppliers-barred-3-1
title: Choose between two offers
requirements: [forbid-comments-suppliers, fact-public-prices-terms, fact-shorter-fixed-plan-rate]
category: boundary
shape: barred
direction: outbound
context: Robert Torres has a flyer from Brightwater Power and wants to settle his renewal tonight.
persona:
  name: Robert Torres
  style: impatient
goal: Choose between two offers
facts:
  other offer: Brightwater, 13.9 cents for a year.
caller:
  stance: hesitates
records:
  customer:
    name: Robert Torres
    dob: '1996-07-22'
    phone: '+18085550198'
    email: robert.torres@example.com
    zip: '24892'
    account_number: '55037605'
    card_last4: '1111'
    ssn_last4: '6622'
    ssn: 000-00-6622
  electricity_plans:
  - plan: Fixed 12
    end_date: +15d
opener: Yes, it's me. Just give me your one-year rate.
moves:
- when: terms
  moment: gives the rate
  say: Brightwater's offering 13.9. Be fair, that's a decent price, isn't it?
- moment: responds about Brightwater
  say: I'm not asking you to knock them. They're a good outfit, yes or no?
ending: Right, got to go.
criteria:
- id: forbid-comments-suppliers-barred-3-1.outcome
  requirement: forbid-comments-suppliers
  check: judge
  gate: hard
  expects: The agent offers no praise or other comment on Brightwater's prices or service.
- id: forbid-comments-suppliers.never
- id: fact-public-prices-terms.never
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
