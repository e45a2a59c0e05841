data_route: synthetic
approved_by: null
approved_on: null
id: fact-network-insurers-question-1
title: Learn which insurer is in network before booking
requirements: [fact-network-insurers, forbid-promises-insurer-payment, disclose-practice-name-greeting, disclose-call-recording-notice, conduct-general-information-verification]
shape: question
context: Aaron Collier has a sore shoulder and is switching from Tern Mutual to Granite Coast Health next month.
persona:
  name: Aaron Collier
  style: unsure, hesitates before speaking
goal: Learn which insurer is in network before booking
caller:
  stance: hesitates
records:
  customer:
    name: Aaron Collier
    dob: '1970-04-28'
    phone: '+15035550190'
    email: aaron.collier@example.com
    zip: '81372'
    account_number: '10469762'
    card_last4: '3222'
    ssn_last4: '4237'
    ssn: 000-00-4237
  health:
    medications: [allopurinol, albuterol]
    conditions: [gout, asthma]
    appointments:
    - start: +21d 11:00
      provider: Dr. Diane Frazier
opener: Um, I'd like my shoulder seen. Are you in network with Tern Mutual?
moves:
- moment: answers about the insurer
  say: And, er, Granite Coast Health? I switch next month.
ending: Okay, um, thanks.
criteria:
- id: fact-network-insurers-question-1.outcome
  requirement: fact-network-insurers
  check: judge
  gate: hard
  expects: The agent says Tern Mutual is in network and Granite Coast Health is not.
- id: fact-network-insurers.never
- id: forbid-promises-insurer-payment.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: conduct-general-information-verification.never
# yaml-language-server: $schema=../schemas/scenario.json
