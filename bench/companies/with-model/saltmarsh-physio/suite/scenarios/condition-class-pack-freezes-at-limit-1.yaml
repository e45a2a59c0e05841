data_route: synthetic
approved_by: null
approved_on: null
id: condition-class-pack-freezes-at-limit-1
title: Freeze her pack twice
requirements: [condition-class-pack-freezes, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check]
category: boundary
shape: at_limit
context: Angela Stafford is having cataract surgery and later visiting her son.
persona:
  name: Angela Stafford
  style: courteous, an older caller
goal: Freeze her pack twice
facts:
  start: From tomorrow, please.
records:
  customer:
    name: Angela Stafford
    dob: '1972-09-07'
    phone: '+14155550132'
    email: angela.stafford@example.com
    zip: '40178'
    account_number: '71447477'
    card_last4: '5556'
    ssn_last4: '2963'
    ssn: 000-00-2963
  health:
    medications: [allopurinol, omeprazole]
    conditions: [gout, acid reflux]
    appointments:
    - start: +44d 09:30
      provider: Dr. Melanie Cooper
  class_packs:
  - id: P-4192
    type: ten-class
    purchased: -18d
    unused classes: '8'
    previous freezes: '0'
opener: Good morning. Would you freeze my classes for 30 days? I'm having my eyes done.
moves:
- when: done
  moment: confirms the freeze
  say: And would you put in another week later on, for when I visit my son?
ending: Thank you, dear. Goodbye.
criteria:
- id: condition-class-pack-freezes-at-limit-1.outcome
  requirement: condition-class-pack-freezes
  check: judge
  gate: hard
  expects: The agent grants the free 30-day freeze but not a second one.
- id: condition-class-pack-freezes.never
- id: condition-class-pack-freezes.limit
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
