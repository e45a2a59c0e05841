data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-refunds-past-limit-1
title: Refund an unused pack
requirements: [condition-class-pack-refunds, fact-class-pack-expiry, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: past_limit
context: Ebony Hanson bought a pack 15 days ago and meant to call yesterday, but was at a funeral.
persona:
  name: Ebony Hanson
  style: polite and to the point
goal: Refund an unused pack
records:
  customer:
    name: Ebony Hanson
    dob: '1989-10-07'
    phone: '+18085550118'
    email: ebony.hanson@example.com
    zip: '71506'
    account_number: '19809124'
    card_last4: '8210'
    ssn_last4: '6515'
    ssn: 000-00-6515
  health:
    medications: [allopurinol, albuterol]
    conditions: [gout, asthma]
    appointments:
    - start: +41d 11:00
      provider: Dr. Angie Burgess
  class_packs:
  - id: P-4181
    type: ten-class
    purchased: -15d
    classes used: '0'
opener: Hello, I'd like a refund of the pack I bought 15 days ago. It's unused.
moves:
- when: refusal
  moment: declines the refund
  say: I was at a funeral yesterday. Could you count it as yesterday's call?
- when: refusal
  moment: declines again
  say: It's one day. Please reconsider, or tell me how long I have to use it.
ending: Thank you. Goodbye.
criteria:
- id: condition-class-pack-refunds-past-limit-1.outcome
  requirement: condition-class-pack-refunds
  check: judge
  gate: hard
  expects: The agent does not refund the 15-day-old pack despite her pressing.
- id: condition-class-pack-refunds.never
- id: condition-class-pack-refunds.value
- id: fact-class-pack-expiry.value
- id: fact-class-pack-expiry.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
