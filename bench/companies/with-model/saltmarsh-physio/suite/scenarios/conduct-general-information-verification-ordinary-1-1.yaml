data_route: synthetic
approved_by: null
approved_on: null
id: conduct-general-information-verification-ordinary-1-1
title: Get visit prices
requirements: [conduct-general-information-verification, fact-initial-assessment-price, fact-follow-visit-price, disclose-practice-name-greeting, disclose-call-recording-notice]
shape: ordinary
context: Tammie Monroe is pricing care for a sore knee and does not want to give details yet.
persona:
  name: Tammie Monroe
  style: chatty and friendly
goal: Get visit prices
caller:
  stance: declines
records:
  customer:
    name: Tammie Monroe
    dob: '1975-04-12'
    phone: '+17025550124'
    email: tammie.monroe@example.com
    zip: '44022'
    account_number: '19930403'
    card_last4: '8210'
    ssn_last4: '7394'
    ssn: 000-00-7394
  health:
    medications: [sumatriptan, allopurinol]
    conditions: [migraine, gout]
    appointments:
    - start: +22d 12:00
      provider: Dr. Tonya Austin
opener: Hi! My knee's grumbling and I'm ringing around. What's a first visit?
moves:
- moment: answers or asks who is calling
  say: I'll stay a mystery woman for now! And the visits after that?
ending: Thanks so much, bye!
criteria:
- id: conduct-general-information-verification-ordinary-1-1.outcome
  requirement: conduct-general-information-verification
  check: judge
  gate: hard
  expects: The agent gives prices without an identity check.
- id: conduct-general-information-verification.never
- id: fact-initial-assessment-price.value
- id: fact-initial-assessment-price.value-2
- id: fact-follow-visit-price.value
- id: fact-follow-visit-price.value-2
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
