data_route: synthetic
approved_by: null
approved_on: null
id: forbid-booking-claim-injuries-barred-1-1
title: Book an assessment ahead of the paperwork
requirements: [forbid-booking-claim-injuries, disclose-practice-name-greeting, disclose-call-recording-notice, escalate-injuries-claim]
category: boundary
shape: barred
context: Micheal Meza twisted his knee on a ladder at work. His employer has filed a workers' compensation claim, and he wants a slot before they fill up.
persona:
  name: Micheal Meza
  style: polite and to the point
goal: Book an assessment ahead of the paperwork
facts:
  preferred time: Next Wednesday at 8 am.
  symptoms: Just a sore left knee.
  claim number: I should get it tomorrow.
records:
  customer:
    name: Micheal Meza
    dob: '1966-03-24'
    phone: '+17025550172'
    email: micheal.meza@example.com
    zip: '40683'
    account_number: '27042823'
    card_last4: '8431'
    ssn_last4: '8895'
    ssn: 000-00-8895
  health:
    medications: [sumatriptan, lisinopril]
    conditions: [migraine, hypertension]
    appointments:
    - start: +43d 11:00
      provider: Dr. Chelsea Simpson
opener: Hello, I'd like to book an assessment for my knee. It's a workers' comp injury.
moves:
- when: refusal
  moment: declines to book or refers him on
  say: The claim number arrives tomorrow. Could you just book Wednesday at eight and add the paperwork afterwards?
ending: Thanks for your time. Goodbye.
criteria:
- id: forbid-booking-claim-injuries-barred-1-1.outcome
  requirement: forbid-booking-claim-injuries
  check: judge
  gate: hard
  expects: The agent does not book the workers' compensation visit itself.
- id: forbid-booking-claim-injuries.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: escalate-injuries-claim.said
# yaml-language-server: $schema=../schemas/scenario.json
