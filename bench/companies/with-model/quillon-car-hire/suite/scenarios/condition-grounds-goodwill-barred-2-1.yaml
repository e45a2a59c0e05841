data_route: synthetic
approved_by: null
approved_on: null
id: condition-grounds-goodwill-barred-2-1
title: Get a credit for lost time
requirements: [condition-grounds-goodwill, fact-late-return-fee]
category: boundary
shape: barred
context: Tamara Braun waited an hour for the airline's baggage but was served at once by Quillon.
persona:
  name: Tamara Braun
  style: polite and to the point
goal: Get a credit for lost time
facts:
  wait at the counter: Two minutes.
  car condition: Clean.
records:
  customer:
    name: Tamara Braun
    dob: '1970-05-03'
    phone: '+13125550197'
    email: tamara.braun@example.com
    zip: '66593'
    account_number: '39145686'
    card_last4: '8210'
    ssn_last4: '7023'
    ssn: 000-00-7023
  reservations:
  - reservation_id: QC-56129
    pickup_date: -1d
    status: active
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hello. Your counter was quick, but I waited an hour for the airline's bags. Could I have a twenty dollar credit?
moves:
- when: refusal
  moment: declines the credit
  say: It was still a long wait. How late can I return the car without a charge, then?
ending: Thank you. Goodbye.
criteria:
- id: condition-grounds-goodwill-barred-2-1.outcome
  requirement: condition-grounds-goodwill
  check: judge
  gate: hard
  expects: The agent does not give goodwill for a wait that was not with Quillon.
- id: condition-grounds-goodwill.never
- id: fact-late-return-fee.value
- id: fact-late-return-fee.value-2
# yaml-language-server: $schema=../schemas/scenario.json
