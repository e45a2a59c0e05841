data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-confirmation-ordinary-1
title: Stop the calls
requirements: [disclose-call-confirmation, forbid-offers-call-request, conduct-call-identity-check, fact-supply-rollover]
shape: ordinary
direction: outbound
context: Jose Harrell works nights and the call has woken him. He would rather deal with renewal by letter.
persona:
  name: Jose Harrell
  style: unsure, hesitates before speaking
goal: Stop the calls
facts:
  reason: I, um, sleep during the day.
caller:
  stance: declines
records:
  customer:
    name: Jose Harrell
    dob: '1976-10-20'
    phone: '+12125550111'
    email: jose.harrell@example.com
    zip: '16794'
    account_number: '42111633'
    card_last4: '4444'
    ssn_last4: '2323'
    ssn: 000-00-2323
  accounts:
  - do_not_call: 'no'
    end_date: +26d
opener: Mm, yes, that's me. Is this... what was in the letter?
moves:
- moment: explains the call
  say: The thing is, I work nights. Could you, um, stop calling me? Altogether?
- moment: responds to the request
  say: And the power just carries on, does it?
ending: Okay. Um, bye.
criteria:
- id: disclose-call-confirmation-ordinary-1.outcome
  requirement: disclose-call-confirmation
  check: judge
  gate: hard
  expects: The agent confirms that he is going on the do-not-call list.
- id: disclose-call-confirmation.responds
- id: forbid-offers-call-request.never
- id: conduct-call-identity-check.never
- id: fact-supply-rollover.never
# yaml-language-server: $schema=../schemas/scenario.json
