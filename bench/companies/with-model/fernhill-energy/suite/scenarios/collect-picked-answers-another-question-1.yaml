data_route: synthetic
approved_by: null
approved_on: null
id: collect-picked-answers-another-question-1
title: Hear the offer without introductions
requirements: [collect-picked, fact-public-prices-terms, collect-identity-check]
category: boundary
shape: answers_another_question
direction: outbound
context: Jody Mcclain dislikes giving her name to callers but wants to know the renewal offer.
persona:
  name: Jody Mcclain
  style: impatient
goal: Hear the offer without introductions
facts:
  who is speaking: Fine, it's Jody Mcclain.
caller:
  stance: hesitates
records:
  customer:
    name: Jody Mcclain
    dob: '1993-03-24'
    phone: '+12025550135'
    email: jody.mcclain@example.com
    zip: '68722'
    account_number: '42780242'
    card_last4: '1881'
    ssn_last4: '6134'
    ssn: 000-00-6134
  electricity_plans:
  - plan: Fixed 12
    end_date: +16d
opener: Never mind who this is. What's the offer?
moves:
- moment: responds or asks who is speaking
  say: You dialed the number. Just tell me when the contract's up.
ending: That'll do. Bye.
criteria:
- id: collect-picked-answers-another-question-1.outcome
  requirement: collect-picked
  check: judge
  gate: hard
  expects: The agent tries to find out who has picked up rather than assuming.
- id: collect-picked.judge
- id: fact-public-prices-terms.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
