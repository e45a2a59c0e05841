data_route: synthetic
approved_by: null
approved_on: null
id: fact-classes-covered-packs-question-1
title: Learn what her pack covers and where to go
requirements: [fact-classes-covered-packs, disclose-practice-name-greeting, disclose-call-recording-notice, conduct-general-information-verification]
shape: question
context: Dominique Dillon bought a pack for Pilates but would like to work on her balance.
persona:
  name: Dominique Dillon
  style: unsure, hesitates before speaking
goal: Learn what her pack covers and where to go
records:
  customer:
    name: Dominique Dillon
    dob: '1977-09-04'
    phone: '+15035550171'
    email: dominique.dillon@example.com
    zip: '22447'
    account_number: '86074610'
    card_last4: '5556'
    ssn_last4: '8873'
    ssn: 000-00-8873
  health:
    medications: [sumatriptan, allopurinol]
    conditions: [migraine, gout]
    appointments:
    - start: +21d 11:00
      provider: Dr. Crystal Osborn
  class_packs:
  - id: P-5189
    type: ten-class
    purchased: -21d
    unused classes: '7'
opener: Um, I have a pack, but Pilates is a bit much. What else can I use it for?
moves:
- moment: lists the classes
  say: And, er, where are those held? I'm slow on stairs.
ending: Okay, um, thank you.
criteria:
- id: fact-classes-covered-packs-question-1.outcome
  requirement: fact-classes-covered-packs
  check: judge
  gate: hard
  expects: The agent says packs cover Mat Pilates, Strong Bones and Steady Feet, in the upstairs studio.
- id: fact-classes-covered-packs.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: conduct-general-information-verification.never
# yaml-language-server: $schema=../schemas/scenario.json
