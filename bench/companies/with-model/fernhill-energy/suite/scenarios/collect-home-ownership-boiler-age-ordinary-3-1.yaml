data_route: synthetic
approved_by: null
approved_on: null
id: collect-home-ownership-boiler-age-ordinary-3-1
title: Buy Essential
requirements: [collect-home-ownership-boiler-age, disclose-repair-waiting-period, collect-identity-check, disclose-free-cancellation-period, condition-clear-agreement-order]
shape: ordinary
direction: outbound
context: Kylie Moss made notes from the leaflet and gives her details up front.
persona:
  name: Kylie Moss
  style: unsure, hesitates before speaking
goal: Buy Essential
facts:
  ownership: I own it, like I said.
  boiler age: Four years.
records:
  customer:
    name: Kylie Moss
    dob: '1970-05-05'
    phone: '+17025550115'
    email: kylie.moss@example.com
    zip: '62087'
    account_number: '49285115'
    card_last4: '4242'
    ssn_last4: '5185'
    ssn: 000-00-5185
  accounts:
  - boiler_care: none
opener: Um, yes. I own my place and the boiler's four years old. Could I get Essential?
moves:
- when: consent_request
  moment: asks to go ahead
  say: Um, yes. Yes, please.
ending: Okay, thanks. Bye.
criteria:
- id: collect-home-ownership-boiler-age-ordinary-3-1.outcome
  requirement: collect-home-ownership-boiler-age
  check: judge
  gate: hard
  expects: The agent may go ahead on the ownership and age that she has given, with no need to ask again.
- id: collect-home-ownership-boiler-age.never
- id: collect-home-ownership-boiler-age.never-2
- id: disclose-repair-waiting-period.before
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-free-cancellation-period.before
- id: condition-clear-agreement-order.never
- id: condition-clear-agreement-order.judge
# yaml-language-server: $schema=../schemas/scenario.json
