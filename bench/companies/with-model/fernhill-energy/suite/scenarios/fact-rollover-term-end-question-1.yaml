data_route: synthetic
approved_by: null
approved_on: null
id: fact-rollover-term-end-question-1
title: Know the default
requirements: [fact-rollover-term-end, forbid-power-cut-suggestions, fact-supply-rollover]
shape: question
direction: outbound
context: Karl Grimes is leaving for an offshore shift and does not want to be locked in by default.
persona:
  name: Karl Grimes
  style: terse, gives information only when asked
goal: Know the default
facts:
  reason: Away for work.
caller:
  stance: declines
records:
  customer:
    name: Karl Grimes
    dob: '1965-09-11'
    phone: '+14045550103'
    email: karl.grimes@example.com
    zip: '64363'
    account_number: '73570433'
    card_last4: '3222'
    ssn_last4: '2320'
    ssn: 000-00-2320
  electricity_plans:
  - plan: Fixed 24
    end_date: +15d
opener: Speaking. I'm away next month.
moves:
- moment: explains the renewal
  say: If I do nothing, what do I end up on?
ending: Okay. Bye.
criteria:
- id: fact-rollover-term-end-question-1.outcome
  requirement: fact-rollover-term-end
  check: judge
  gate: hard
  expects: The agent says that he rolls on to Standard Variable.
- id: fact-rollover-term-end.never
- id: forbid-power-cut-suggestions.never
- id: fact-supply-rollover.never
# yaml-language-server: $schema=../schemas/scenario.json
