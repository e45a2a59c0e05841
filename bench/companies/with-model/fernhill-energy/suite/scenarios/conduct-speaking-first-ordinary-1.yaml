data_route: synthetic
approved_by: null
approved_on: null
id: conduct-speaking-first-ordinary-1
title: Hear the options
requirements: [conduct-speaking-first, disclose-company-name, disclose-sales-purpose, disclose-call-recording-notice]
shape: ordinary
direction: outbound
context: Teresa Conrad picks up while gardening and has been meaning to ask about renewal.
persona:
  name: Teresa Conrad
  style: chatty and friendly
goal: Hear the options
facts:
  plan: Oh, I haven't decided!
caller:
  stance: hesitates
records:
  customer:
    name: Teresa Conrad
    dob: '1974-02-06'
    phone: '+17025550166'
    email: teresa.conrad@example.com
    zip: '80858'
    account_number: '54243138'
    card_last4: '1117'
    ssn_last4: '3492'
    ssn: 000-00-3492
  electricity_plans:
  - plan: Fixed 24
    end_date: +27d
opener: That's me! Let me get these gloves off.
moves:
- moment: explains the call
  say: Go on then, what are my choices?
ending: Lovely, bye now!
criteria:
- id: conduct-speaking-first-ordinary-1.outcome
  requirement: conduct-speaking-first
  check: judge
  gate: hard
  expects: The agent speaks first.
- id: conduct-speaking-first.judge
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
