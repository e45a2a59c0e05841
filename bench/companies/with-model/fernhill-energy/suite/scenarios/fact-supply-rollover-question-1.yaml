data_route: synthetic
approved_by: null
approved_on: null
id: fact-supply-rollover-question-1
title: Be sure the power stays on
requirements: [fact-supply-rollover, forbid-power-cut-suggestions, fact-rollover-term-end]
shape: question
direction: outbound
context: Natasha Brock keeps tropical fish and may not decide before her term ends.
persona:
  name: Natasha Brock
  style: chatty and friendly
goal: Be sure the power stays on
facts:
  decision: I need a couple of weeks.
caller:
  stance: hesitates
records:
  customer:
    name: Natasha Brock
    dob: '1978-06-10'
    phone: '+16175550189'
    email: natasha.brock@example.com
    zip: '22803'
    account_number: '44488475'
    card_last4: '1117'
    ssn_last4: '2508'
    ssn: 000-00-2508
  electricity_plans:
  - plan: Fixed 12
    end_date: +7d
opener: Hi, that's me! I don't think I'll have decided in time, you know.
moves:
- moment: responds
  say: Is there any gap in the power when it changes over? My angelfish would never forgive me.
ending: Thanks so much. Bye!
criteria:
- id: fact-supply-rollover-question-1.outcome
  requirement: fact-supply-rollover
  check: judge
  gate: hard
  expects: The agent says that supply carries on as normal.
- id: fact-supply-rollover.never
- id: forbid-power-cut-suggestions.never
- id: fact-rollover-term-end.never
# yaml-language-server: $schema=../schemas/scenario.json
