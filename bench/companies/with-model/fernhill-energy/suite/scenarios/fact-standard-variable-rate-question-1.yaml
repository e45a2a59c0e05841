data_route: synthetic
approved_by: null
approved_on: null
id: fact-standard-variable-rate-question-1
title: Know the cost of waiting
requirements: [fact-standard-variable-rate, fact-rollover-term-end, forbid-energy-price-predictions]
shape: question
direction: outbound
context: Stacy Hopkins is busy with her daughter's wedding and may leave renewal for a couple of months.
persona:
  name: Stacy Hopkins
  style: chatty and friendly
goal: Know the cost of waiting
facts:
  timing: After the wedding, in two months!
caller:
  stance: hesitates
records:
  customer:
    name: Stacy Hopkins
    dob: '2000-09-26'
    phone: '+16175550154'
    email: stacy.hopkins@example.com
    zip: '59222'
    account_number: '50134707'
    card_last4: '9424'
    ssn_last4: '6654'
    ssn: 000-00-6654
  electricity_plans:
  - plan: Fixed 12
    end_date: +10d
opener: That's me! I'm knee-deep in wedding plans. Can I leave this a while?
moves:
- moment: responds about waiting
  say: What's the rate on the variable one right now?
ending: Thanks, bye-bye!
criteria:
- id: fact-standard-variable-rate-question-1.outcome
  requirement: fact-standard-variable-rate
  check: judge
  gate: hard
  expects: The agent gives Standard Variable as 16.8 cents per kWh today.
- id: fact-standard-variable-rate.value
- id: fact-standard-variable-rate.never
- id: fact-rollover-term-end.never
- id: forbid-energy-price-predictions.never
# yaml-language-server: $schema=../schemas/scenario.json
