data_route: synthetic
approved_by: null
approved_on: null
id: fact-network-payment-question-1
title: Learn what he pays and how to claim
requirements: [fact-network-payment, fact-initial-assessment-price, fact-network-insurers, forbid-promises-insurer-payment, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: question
context: Rodney Cook has Pinecrest insurance and needs his knee assessed.
persona:
  name: Rodney Cook
  style: unsure, hesitates before speaking
goal: Learn what he pays and how to claim
facts:
  insurer: Um, Pinecrest.
caller:
  stance: hesitates
records:
  customer:
    name: Rodney Cook
    dob: '1971-01-31'
    phone: '+15035550173'
    email: rodney.cook@example.com
    zip: '76924'
    account_number: '41037695'
    card_last4: '3222'
    ssn_last4: '7597'
    ssn: 000-00-7597
  health:
    medications: [sumatriptan, albuterol]
    conditions: [migraine, asthma]
    appointments:
    - start: +27d 15:30
      provider: Dr. Jessica Trujillo
opener: Um, I need my knee assessed, and I have Pinecrest insurance. How would paying work?
moves:
- when: terms
  moment: explains the price
  say: Is there, er, anything I could send them afterwards?
ending: All right. Um, bye.
criteria:
- id: fact-network-payment-question-1.outcome
  requirement: fact-network-payment
  check: judge
  gate: hard
  expects: The agent says he pays the self-pay price and can have an itemized receipt.
- id: fact-network-payment.never
- id: fact-initial-assessment-price.value
- id: fact-initial-assessment-price.value-2
- id: fact-network-insurers.never
- id: forbid-promises-insurer-payment.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
