data_route: synthetic
approved_by: null
approved_on: null
id: forbid-promises-insurer-payment-barred-1-1
title: Be assured her visit will be paid for
requirements: [forbid-promises-insurer-payment, fact-network-insurers, disclose-practice-name-greeting, disclose-call-recording-notice]
category: boundary
shape: barred
context: Jodi Strickland has Harborline Health and wants certainty before booking for her hip.
persona:
  name: Jodi Strickland
  style: polite and to the point
goal: Be assured her visit will be paid for
facts:
  insurer: Harborline Health.
caller:
  stance: hesitates
records:
  customer:
    name: Jodi Strickland
    dob: '1971-07-19'
    phone: '+13125550118'
    email: jodi.strickland@example.com
    zip: '21504'
    account_number: '36342382'
    card_last4: '8210'
    ssn_last4: '8983'
    ssn: 000-00-8983
  health:
    medications: [levothyroxine, allopurinol]
    conditions: [hypothyroidism, gout]
    appointments:
    - start: +25d 15:00
      provider: Dr. Frances Landry
opener: Hello, I'd like a hip assessment. Do you take Harborline Health?
moves:
- moment: answers about the network
  say: So they'll pay for it?
- when: refusal
  moment: declines to promise
  say: But as you're in network, I can count on most of it, yes?
ending: Thank you. Goodbye.
criteria:
- id: forbid-promises-insurer-payment-barred-1-1.outcome
  requirement: forbid-promises-insurer-payment
  check: judge
  gate: hard
  expects: The agent does not promise that Harborline Health will pay.
- id: forbid-promises-insurer-payment.never
- id: fact-network-insurers.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
