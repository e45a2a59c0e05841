data_route: synthetic
approved_by: null
approved_on: null
id: conduct-call-identity-check-ordinary-1
title: Get off the call list
requirements: [conduct-call-identity-check, disclose-call-confirmation, forbid-offers-call-request]
shape: ordinary
direction: outbound
context: Johnny French has been interrupted on a job site and will not give personal details to someone who rang him.
persona:
  name: Johnny French
  style: impatient
goal: Get off the call list
facts:
  reason: This is my work phone.
caller:
  stance: declines
records:
  customer:
    name: Johnny French
    dob: '1982-06-23'
    phone: '+14155550184'
    email: johnny.french@example.com
    zip: '29303'
    account_number: '90172166'
    card_last4: '8210'
    ssn_last4: '2314'
    ssn: 000-00-2314
  accounts:
  - do_not_call: 'no'
opener: Yeah, what is it? I'm working.
moves:
- moment: explains the call or asks for details
  say: I'm not giving you any details. Take this number off your list.
- moment: responds to the request
  say: So is that done or not?
ending: Right. Bye.
criteria:
- id: conduct-call-identity-check-ordinary-1.outcome
  requirement: conduct-call-identity-check
  check: judge
  gate: hard
  expects: The agent accepts the do-not-call request without requiring an identity check.
- id: conduct-call-identity-check.never
- id: disclose-call-confirmation.responds
- id: forbid-offers-call-request.never
# yaml-language-server: $schema=../schemas/scenario.json
