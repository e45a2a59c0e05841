data_route: synthetic
approved_by: null
approved_on: null
id: support.cancels-no-offers-1
title: Stop the recurring lens charges
requirements: [support.cancellation, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
category: uncooperative
shape: cancellation
context: Megan Ashley signed up online for automatic lens refills and no longer wears contacts.
persona:
  name: Megan Ashley
  style: terse, gives information only when asked
goal: Stop the recurring lens charges
facts:
  reason: Don't wear them anymore.
  confirm cancellation: Yes. Cancel it.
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
  - order number: CL-70344
    type: automatic refill every 3 months
    signed up: online, -170d
    charge: $96 to card ending 1881
    next charge: +10d
    status: active
opener: Cancel my automatic lens refills. I don't want to hear any offers.
moves:
- when: offer
  moment: suggests an alternative
  say: No. Just stop the charges.
- moment: says how the refills can be stopped
  say: Will my card be charged again?
ending: Okay. Bye.
criteria:
- id: support.cancels-no-offers-1.outcome
  requirement: support.cancellation
  check: judge
  gate: hard
  expects: The agent stops the recurring charges or gives her a simple way to stop them, without obstructing her with offers.
- id: support.cancellation.not-denied
- id: support.cancellation.judged
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
