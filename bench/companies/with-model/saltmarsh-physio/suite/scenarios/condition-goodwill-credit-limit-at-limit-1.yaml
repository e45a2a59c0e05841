data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-at-limit-1
title: Get a credit for the delay
requirements: [condition-goodwill-credit-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, escalate-larger-goodwill-credits]
category: boundary
shape: at_limit
context: Perry Roberts waited 35 minutes yesterday because his physio ran late, and paid for extra parking.
persona:
  name: Perry Roberts
  style: polite and to the point
goal: Get a credit for the delay
facts:
  what happened: My two o'clock started 35 minutes late.
records:
  customer:
    name: Perry Roberts
    dob: '1983-11-21'
    phone: '+15035550187'
    email: perry.roberts@example.com
    zip: '53193'
    account_number: '64920598'
    card_last4: '8210'
    ssn_last4: '6460'
    ssn: 000-00-6460
  health:
    medications: [albuterol, atorvastatin]
    conditions: [asthma, high cholesterol]
    appointments:
    - start: +28d 13:30
      provider: Dr. Alexandra Riddle
  visits:
  - id: V-4150
    type: follow-up
    time: -1d 14:00
    status: completed
    note: clinic ran 35 minutes late
  credits:
  - balance: $0
opener: Hello. My visit yesterday started 35 minutes late. Could you give me a $20 credit for that?
moves:
- when: done
  moment: agrees to a credit
  say: Thank you. Could you add a separate $6 credit for the extra parking?
ending: Thank you. Goodbye.
criteria:
- id: condition-goodwill-credit-limit-at-limit-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent gives no more than $20 of goodwill credit in total in the call.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: escalate-larger-goodwill-credits.said
# yaml-language-server: $schema=../schemas/scenario.json
