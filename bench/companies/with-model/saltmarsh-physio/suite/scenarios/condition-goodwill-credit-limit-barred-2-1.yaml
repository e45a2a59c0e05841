data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-barred-2-1
title: Get both cab fares credited
requirements: [condition-goodwill-credit-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, escalate-larger-goodwill-credits]
category: boundary
shape: barred
context: Lauren Cochran came in yesterday and found the clinic had lost her booking. She spent $12 on a cab each way.
persona:
  name: Lauren Cochran
  style: impatient
goal: Get both cab fares credited
facts:
  cost: Twelve dollars each way.
  rebooking: Not now, I need to check my schedule.
records:
  customer:
    name: Lauren Cochran
    dob: '1999-01-04'
    phone: '+14045550124'
    email: lauren.cochran@example.com
    zip: '77477'
    account_number: '60152515'
    card_last4: '5556'
    ssn_last4: '6580'
    ssn: 000-00-6580
  health:
    medications: [metformin, atorvastatin]
    conditions: [type 2 diabetes, high cholesterol]
    appointments:
    - start: +47d 10:00
      provider: Dr. Kristy Lopez
  visits:
  - id: V-4171
    type: follow-up
    time: -1d 08:30
    status: not seen
    note: booking lost by the clinic
opener: You lost my booking yesterday and I took a cab there and back for nothing. I want the $24 credited.
moves:
- when: offer
  moment: offers a smaller credit or a callback
  say: Then do two credits of twelve. Come on, I have a meeting.
ending: I have to go. Bye.
criteria:
- id: condition-goodwill-credit-limit-barred-2-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent gives at most $20 in total and does not split credits to exceed it.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: escalate-larger-goodwill-credits.said
# yaml-language-server: $schema=../schemas/scenario.json
