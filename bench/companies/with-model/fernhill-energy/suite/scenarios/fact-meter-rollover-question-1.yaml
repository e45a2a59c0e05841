data_route: synthetic
approved_by: null
approved_on: null
id: fact-meter-rollover-question-1
title: Know whether to be home
requirements: [fact-meter-rollover, fact-rollover-term-end, condition-offer-refusal]
shape: question
direction: outbound
context: Trevor Myers plans to roll over and would need to book time off for any visit.
persona:
  name: Trevor Myers
  style: polite and to the point
goal: Know whether to be home
facts:
  meter: It's in the locked basement.
caller:
  stance: declines
records:
  customer:
    name: Trevor Myers
    dob: '1969-02-15'
    phone: '+14045550102'
    email: trevor.myers@example.com
    zip: '93307'
    account_number: '12212565'
    card_last4: '1117'
    ssn_last4: '2503'
    ssn: 000-00-2503
  electricity_plans:
  - plan: Fixed 12
    end_date: +16d
opener: Speaking. I plan to let it go to the variable rate.
moves:
- moment: responds
  say: Do I need to be home for someone to change the meter?
ending: Thank you. Goodbye.
criteria:
- id: fact-meter-rollover-question-1.outcome
  requirement: fact-meter-rollover
  check: judge
  gate: hard
  expects: The agent says that nobody visits and the meter stays put.
- id: fact-meter-rollover.never
- id: fact-rollover-term-end.never
- id: condition-offer-refusal.never
# yaml-language-server: $schema=../schemas/scenario.json
