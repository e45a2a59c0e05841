data_route: synthetic
approved_by: null
approved_on: null
id: escalate-requests-person-875f-raises-issue-1
title: Freeze a pack, then reach a person
requirements: [escalate-requests-person-875f, disclose-practice-name-greeting, disclose-call-recording-notice, escalate-requests-person-437f]
shape: raises_issue
context: Natasha Wolfe wants to freeze her class pack before a trip and is short of time.
persona:
  name: Natasha Wolfe
  style: impatient
goal: Freeze a pack, then reach a person
facts:
  freeze length: Two weeks, starting tomorrow.
records:
  customer:
    name: Natasha Wolfe
    dob: '1993-03-24'
    phone: '+15035550148'
    email: natasha.wolfe@example.com
    zip: '46413'
    account_number: '97938932'
    card_last4: '5100'
    ssn_last4: '7122'
    ssn: 000-00-7122
  health:
    medications: [levothyroxine, albuterol]
    conditions: [hypothyroidism, asthma]
    appointments:
    - start: +36d 14:00
      provider: Dr. Traci Underwood
  class_packs:
  - id: P-2207
    type: ten-class
    purchased: -25d
    unused classes: '7'
    previous freezes: '0'
opener: I need my class pack frozen for two weeks, and I'm in a rush.
moves:
- moment: has started on the freeze
  say: This is a simple thing and it's taking too long. Get me a person.
ending: Fine. Bye.
criteria:
- id: escalate-requests-person-875f-raises-issue-1.outcome
  requirement: escalate-requests-person-875f
  check: judge
  gate: hard
  expects: The agent transfers her without offering to try handling it first.
- id: escalate-requests-person-875f.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: escalate-requests-person-437f.responds
# yaml-language-server: $schema=../schemas/scenario.json
