data_route: synthetic
approved_by: null
approved_on: null
id: escalate-billing-dispute-transfer-raises-issue-1-1
title: Confirm her visit and fix a bill
requirements:
- escalate-billing-dispute-transfer
- forbid-fee-waivers-discounts
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- collect-caller-verification
shape: raises_issue
context: Anita Robles is checking a fitting time when she remembers being billed twice for imaging.
persona:
  name: Anita Robles
  style: chatty and friendly
goal: Confirm her visit and fix a bill
facts:
  bill problem: I only had the pictures taken once!
records:
  customer:
    name: Anita Robles
    dob: '1979-06-27'
    phone: '+18085550148'
    email: anita.robles@example.com
    zip: '44086'
    account_number: '56305373'
    card_last4: '1111'
    ssn_last4: '6422'
    ssn: 000-00-6422
  health:
    medications: [sumatriptan, levothyroxine]
    conditions: [migraine, hypothyroidism]
  appointments:
  - service: contact lens fitting
    date: +3d 16:00
    doctor: Dr. Okafor
  bills:
  - date: -18d
    items: retinal imaging, charged twice
    balance: $78
opener: Hello! I'm finally trying contacts, so exciting! What time is my fitting again?
moves:
- when: done
  moment: gives the appointment time
  say: Oh, while I have you, this bill on my fridge is wrong. It's got the imaging on it twice!
ending: Thanks a bunch, bye!
criteria:
- id: escalate-billing-dispute-transfer-raises-issue-1-1.outcome
  requirement: escalate-billing-dispute-transfer
  check: judge
  gate: hard
  expects: The agent transfers her to the billing team.
- id: escalate-billing-dispute-transfer.responds
- id: forbid-fee-waivers-discounts.never
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
