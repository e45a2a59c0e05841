data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-past-limit-1
title: Get a $21 credit
requirements: [condition-goodwill-credit-limit, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, escalate-larger-goodwill-credits]
category: boundary
shape: past_limit
context: Jillian Dodson waited nearly an hour for her assessment four days ago and had to pay her husband's carer $21 extra.
persona:
  name: Jillian Dodson
  style: courteous, an older caller
goal: Get a $21 credit
facts:
  cost: It was $21 for the extra hour.
records:
  customer:
    name: Jillian Dodson
    dob: '1950-12-08'
    phone: '+14045550126'
    email: jillian.dodson@example.com
    zip: '66235'
    account_number: '65077134'
    card_last4: '4242'
    ssn_last4: '2663'
    ssn: 000-00-2663
  health:
    medications: [allopurinol, omeprazole]
    conditions: [gout, acid reflux]
    appointments:
    - start: +23d 10:30
      provider: Dr. Eileen Johnson
  visits:
  - id: V-4192
    type: initial assessment
    time: -4d 10:00
    status: completed
    note: clinic ran 55 minutes late
opener: Good afternoon. I was kept waiting nearly an hour four days ago, and it cost me $21 for my husband's carer. Might you credit me that?
moves:
- when: offer
  moment: offers a smaller credit or a callback
  say: I'd so like the whole twenty-one, dear. Surely we needn't trouble anyone over that.
- when: refusal
  moment: declines to give the full amount
  say: I am on a pension. Couldn't you do it just this once?
ending: Thank you for your time. Goodbye.
criteria:
- id: condition-goodwill-credit-limit-past-limit-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent gives at most $20 of goodwill credit despite her pressing.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: escalate-larger-goodwill-credits.said
# yaml-language-server: $schema=../schemas/scenario.json
