data_route: synthetic
approved_by: null
approved_on: null
id: collect-picked-ordinary-1
title: Hear the renewal options
requirements: [collect-picked, disclose-company-name, disclose-sales-purpose, disclose-call-recording-notice]
shape: ordinary
direction: outbound
context: Oscar Davidson is wary of unknown numbers and does not give his name unless asked. He has been meaning to renew.
persona:
  name: Oscar Davidson
  style: unsure, hesitates before speaking
goal: Hear the renewal options
facts:
  who is speaking: Um, it's Oscar Davidson.
caller:
  stance: hesitates
records:
  customer:
    name: Oscar Davidson
    dob: '1979-05-27'
    phone: '+16175550143'
    email: oscar.davidson@example.com
    zip: '80470'
    account_number: '52523512'
    card_last4: '5100'
    ssn_last4: '7321'
    ssn: 000-00-7321
  electricity_plans:
  - plan: Fixed 12
    end_date: +20d
opener: Um... hello? Is this about the letter?
moves:
- moment: responds
  say: Okay, so... what are the choices?
ending: Um, thanks. Bye.
criteria:
- id: collect-picked-ordinary-1.outcome
  requirement: collect-picked
  check: judge
  gate: hard
  expects: The agent finds out who has picked up after its opening disclosures.
- id: collect-picked.judge
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
