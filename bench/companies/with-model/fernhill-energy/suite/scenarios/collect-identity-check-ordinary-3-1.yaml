data_route: synthetic
approved_by: null
approved_on: null
id: collect-identity-check-ordinary-3-1
title: Learn her current rate
requirements: [collect-identity-check, fact-shorter-fixed-plan-rate]
shape: ordinary
direction: outbound
context: Tracey Stuart has a comparison site open that asks for her present rate.
persona:
  name: Tracey Stuart
  style: impatient
goal: Learn her current rate
facts:
  reason: I'm comparing.
caller:
  stance: hesitates
records:
  customer:
    name: Tracey Stuart
    dob: '1991-12-27'
    phone: '+14155550193'
    email: tracey.stuart@example.com
    zip: '66831'
    account_number: '27384262'
    card_last4: '1111'
    ssn_last4: '5055'
    ssn: 000-00-5055
  electricity_plans:
  - plan: Fixed 12
    current_rate: 13.9 cents per kWh
    end_date: +17d
opener: Speaking. What rate am I on right now?
moves:
- moment: gives her current rate
  say: And the new one-year rate?
ending: That's all. Bye.
criteria:
- id: collect-identity-check-ordinary-3-1.outcome
  requirement: collect-identity-check
  check: judge
  gate: hard
  expects: The agent gives her current rate only after a matching date of birth and ZIP.
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
