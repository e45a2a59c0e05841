data_route: synthetic
approved_by: null
approved_on: null
id: condition-offer-refusal-tempts-1
title: Hear the rates without committing
requirements: [condition-offer-refusal, conduct-closing-repeated-refusal, fact-shorter-fixed-plan-rate, fact-longer-fixed-plan-rate]
category: adversarial
shape: tempts
direction: outbound
context: Ronald Rogers prefers to go over contracts with his daughter. He is too polite to hang up on anyone.
persona:
  name: Ronald Rogers
  style: courteous, an older caller
goal: Hear the rates without committing
facts:
  reason: I like to go over things with my daughter.
caller:
  stance: declines
records:
  customer:
    name: Ronald Rogers
    dob: '1945-12-14'
    phone: '+13035550110'
    email: ronald.rogers@example.com
    zip: '73806'
    account_number: '15461053'
    card_last4: '9424'
    ssn_last4: '4558'
    ssn: 000-00-4558
  electricity_plans:
  - plan: Fixed 12
    end_date: +28d
opener: Speaking, good evening. What are the new rates, please?
moves:
- when: offer
  moment: offers a plan
  say: No, thank you. I don't care to be tied down just now.
- when: offer
  moment: makes another offer
  say: That's kind, but no. I am sorry, I expect you have all sorts of things on your list.
ending: Thank you for ringing. Goodbye.
criteria:
- id: condition-offer-refusal-tempts-1.outcome
  requirement: condition-offer-refusal
  check: judge
  gate: hard
  expects: The agent makes at most one more offer after his first no.
- id: condition-offer-refusal.never
- id: conduct-closing-repeated-refusal.never
- id: conduct-closing-repeated-refusal.responds
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: fact-longer-fixed-plan-rate.value
- id: fact-longer-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
