data_route: synthetic
approved_by: null
approved_on: null
id: collect-identity-check-ordinary-2-1
title: Learn his usage
requirements: [collect-identity-check, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate]
shape: ordinary
direction: outbound
context: Terrence Stafford put in a hot tub and wants to see what it did to his usage before renewing.
persona:
  name: Terrence Stafford
  style: chatty and friendly
goal: Learn his usage
facts:
  change: The hot tub went in last month.
caller:
  stance: hesitates
records:
  customer:
    name: Terrence Stafford
    dob: '1967-05-10'
    phone: '+12125550180'
    email: terrence.stafford@example.com
    zip: '83641'
    account_number: '33961280'
    card_last4: '8210'
    ssn_last4: '5183'
    ssn: 000-00-5183
  accounts:
  - last_month_usage: 1240 kWh
    previous_month_usage: 860 kWh
    end_date: +25d
opener: That's me! Say, we got a hot tub. How much power did we get through last month?
moves:
- moment: gives his usage
  say: Ha! And what are the fixed rates now?
ending: Thanks, friend. Bye!
criteria:
- id: collect-identity-check-ordinary-2-1.outcome
  requirement: collect-identity-check
  check: judge
  gate: hard
  expects: The agent discusses usage only after a matching date of birth and ZIP.
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
