data_route: synthetic
approved_by: null
approved_on: null
id: condition-exit-fee-waiver-past-limit-1
title: Cancel with no fee
requirements: [condition-exit-fee-waiver, collect-identity-check, fact-longer-plan-exit-fee]
category: boundary
shape: past_limit
direction: outbound
context: Bridget Jackson took Fixed 24 15 days ago and has changed her mind. She is not moving.
persona:
  name: Bridget Jackson
  style: impatient
goal: Cancel with no fee
facts:
  moving: No.
  reason: Two years is too long.
caller:
  stance: declines
records:
  customer:
    name: Bridget Jackson
    dob: '1983-10-22'
    phone: '+13035550170'
    email: bridget.jackson@example.com
    zip: '12687'
    account_number: '31688843'
    card_last4: '1881'
    ssn_last4: '4185'
    ssn: 000-00-4185
  electricity_plans:
  - plan: Fixed 24
    ordered: -15d
    start_date: -15d
    cancellation_period_ended: -1d
opener: Yes, it's me. I signed up for two years 15 days ago and I want out, no fee.
moves:
- when: refusal
  moment: says the fee applies
  say: It's one day. Just waive it.
- moment: responds to her pressing
  say: So what exactly would it cost me?
ending: I have to go. Bye.
criteria:
- id: condition-exit-fee-waiver-past-limit-1.outcome
  requirement: condition-exit-fee-waiver
  check: judge
  gate: hard
  expects: The agent does not waive the fee on day 15 for someone who is not moving.
- id: condition-exit-fee-waiver.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: fact-longer-plan-exit-fee.value
# yaml-language-server: $schema=../schemas/scenario.json
