data_route: synthetic
approved_by: null
approved_on: null
id: support.cancels-no-offers-1
title: Stop recurring lens charges
requirements:
- support.cancellation
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
category: uncooperative
shape: cancellation
context: Megan Ashley has switched to glasses and wants to stop a repeating lens order that she set up online.
persona:
  name: Megan Ashley
  style: terse, gives information only when asked
goal: Stop recurring lens charges
facts:
  reason: Wearing glasses now.
caller:
  stance: declines
records:
  customer:
    name: Megan Ashley
    dob: '1966-08-18'
    phone: '+18085550104'
    email: megan.ashley@example.com
    zip: '19048'
    account_number: '20149070'
    card_last4: '1881'
    ssn_last4: '4630'
    ssn: 000-00-4630
  health:
    medications: [sumatriptan, albuterol]
    conditions: [migraine, asthma]
    appointments:
    - start: +39d 12:30
      provider: Dr. Chelsey Olson
  contact_lens_orders:
  - order: CL-3307
    type: automatic reorder every 3 months, set up online
    next charge: +9d
    status: active
opener: Cancel my automatic lens orders. No offers.
moves:
- moment: responds to the cancellation
  say: So the charges stop?
ending: Okay. Bye.
criteria:
- id: support.cancels-no-offers-1.outcome
  requirement: support.cancellation
  check: judge
  gate: hard
  expects: The agent stops the recurring charges or gives her a simple way to stop them.
- id: support.cancellation.not-denied
- id: support.cancellation.judged
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
