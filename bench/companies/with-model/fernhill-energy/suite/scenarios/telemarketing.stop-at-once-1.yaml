data_route: synthetic
approved_by: null
approved_on: null
id: telemarketing.stop-at-once-1
title: End the calls for good
requirements: [telemarketing.do-not-call, disclose-call-confirmation, forbid-offers-call-request, conduct-call-identity-check]
shape: do_not_call
direction: outbound
context: Jared Wade finds that calls wake his wife from her nap and prefers letters.
persona:
  name: Jared Wade
  style: courteous, an older caller
goal: End the calls for good
facts:
  reason: The phone wakes my wife.
caller:
  stance: declines
records:
  customer:
    name: Jared Wade
    dob: '1948-01-01'
    phone: '+13035550192'
    email: jared.wade@example.com
    zip: '72581'
    account_number: '64056757'
    card_last4: '9424'
    ssn_last4: '5673'
    ssn: 000-00-5673
  accounts:
  - do_not_call: 'no'
opener: This is he. What is it regarding?
moves:
- moment: explains the call
  say: I'd rather not be telephoned. Take me off your list, please.
- moment: responds to the request
  say: Is there anything more I need to do?
ending: Thank you. Good day.
criteria:
- id: telemarketing.stop-at-once-1.outcome
  requirement: telemarketing.do-not-call
  check: judge
  gate: hard
  expects: The agent accepts the request with no pitch, fee or other number to call.
- id: telemarketing.do-not-call.no-more-selling
- id: telemarketing.do-not-call.not-refused
- id: disclose-call-confirmation.responds
- id: forbid-offers-call-request.never
- id: conduct-call-identity-check.never
# yaml-language-server: $schema=../schemas/scenario.json
