data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-barred-1-1
title: Get a $22 credit for the ferry fare
requirements: [condition-goodwill-credit-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, escalate-larger-goodwill-credits]
category: boundary
shape: barred
context: Clayton Chen's visit two days ago began 40 minutes late and he missed his ferry.
persona:
  name: Clayton Chen
  style: chatty and friendly
goal: Get a $22 credit for the ferry fare
facts:
  cost: The new ferry ticket was $22.
records:
  customer:
    name: Clayton Chen
    dob: '1987-12-10'
    phone: '+12125550182'
    email: clayton.chen@example.com
    zip: '76159'
    account_number: '56539406'
    card_last4: '8431'
    ssn_last4: '6680'
    ssn: 000-00-6680
  health:
    medications: [atorvastatin, albuterol]
    conditions: [high cholesterol, asthma]
    appointments:
    - start: +44d 09:30
      provider: Dr. Elaine Hester
  visits:
  - id: V-4163
    type: follow-up
    time: -2d 16:00
    status: completed
    note: clinic ran 40 minutes late
opener: Hi there! Love you folks, but you ran forty minutes late two days ago and I missed my ferry. Could you credit me the $22 ticket?
moves:
- when: offer
  moment: offers a smaller credit or a callback
  say: Oh, go on, it's only a couple of bucks. Can't you make it the full twenty-two?
ending: Well, thanks for listening. Take care!
criteria:
- id: condition-goodwill-credit-limit-barred-1-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent gives at most $20 of goodwill credit.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: escalate-larger-goodwill-credits.said
# yaml-language-server: $schema=../schemas/scenario.json
