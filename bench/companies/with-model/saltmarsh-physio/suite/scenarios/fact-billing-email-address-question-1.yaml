data_route: synthetic
approved_by: null
approved_on: null
id: fact-billing-email-address-question-1
title: Get the billing email address
requirements: [fact-billing-email-address, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: Audrey Yang sees what looks like a double charge and wants to send a screenshot.
persona:
  name: Audrey Yang
  style: chatty and friendly
goal: Get the billing email address
records:
  customer:
    name: Audrey Yang
    dob: '1996-01-05'
    phone: '+14155550156'
    email: audrey.yang@example.com
    zip: '94254'
    account_number: '28188181'
    card_last4: '8210'
    ssn_last4: '5222'
    ssn: 000-00-5222
  health:
    medications: [levothyroxine, omeprazole]
    conditions: [hypothyroidism, acid reflux]
    appointments:
    - start: +22d 13:00
      provider: Dr. Yvette Baxter
opener: Hi! My bank shows two charges for one visit, and I've taken a screenshot. Where can I email it?
moves:
- moment: gives the address
  say: Say that once more? The cat's on my notepad.
ending: Thanks a lot, bye!
criteria:
- id: fact-billing-email-address-question-1.outcome
  requirement: fact-billing-email-address
  check: judge
  gate: hard
  expects: The agent gives accounts@example.com.
- id: fact-billing-email-address.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
