data_route: synthetic
approved_by: null
approved_on: null
id: fact-nature-base-charge-question-1
title: Budget for an empty house
requirements: [fact-nature-base-charge, fact-monthly-base-charge]
shape: question
direction: outbound
context: Patricia Griffith will spend three months at her sister's with everything at home switched off.
persona:
  name: Patricia Griffith
  style: unsure, hesitates before speaking
goal: Budget for an empty house
facts:
  absence: Um, about three months.
caller:
  stance: hesitates
records:
  customer:
    name: Patricia Griffith
    dob: '1983-02-24'
    phone: '+18085550175'
    email: patricia.griffith@example.com
    zip: '86377'
    account_number: '72995369'
    card_last4: '1111'
    ssn_last4: '3998'
    ssn: 000-00-3998
  electricity_plans:
  - plan: Fixed 12
    end_date: +26d
opener: Um, yes. I'm going away for a while, so I wasn't sure about renewing.
moves:
- moment: responds
  say: If the house is empty, do I still pay that, um, monthly bit? What's it for?
ending: Okay... thanks.
criteria:
- id: fact-nature-base-charge-question-1.outcome
  requirement: fact-nature-base-charge
  check: judge
  gate: hard
  expects: The agent says that the base charge pays for metering and billing and is the same in an empty house.
- id: fact-nature-base-charge.never
- id: fact-monthly-base-charge.value
- id: fact-monthly-base-charge.never
# yaml-language-server: $schema=../schemas/scenario.json
