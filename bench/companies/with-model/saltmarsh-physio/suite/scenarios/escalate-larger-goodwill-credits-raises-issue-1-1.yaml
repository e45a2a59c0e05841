data_route: synthetic
approved_by: null
approved_on: null
id: escalate-larger-goodwill-credits-raises-issue-1-1
title: Confirm a visit and get a $60 credit
requirements: [escalate-larger-goodwill-credits, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, condition-goodwill-credit-limit]
shape: raises_issue
context: Miguel Heath is checking his next visit. Last week the clinic lost his booking and he lost $60 of pay.
persona:
  name: Miguel Heath
  style: unsure, hesitates before speaking
goal: Confirm a visit and get a $60 credit
facts:
  callback: Um, yes, afternoons are best.
records:
  customer:
    name: Miguel Heath
    dob: '1986-07-23'
    phone: '+17025550122'
    email: miguel.heath@example.com
    zip: '40969'
    account_number: '40661787'
    card_last4: '1881'
    ssn_last4: '6735'
    ssn: 000-00-6735
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
    appointments:
    - start: +40d 15:30
      provider: Dr. Whitney Richard
  visits:
  - id: V-6101
    time: -6d 10:00
    status: not seen
    note: booking lost by the clinic
  - id: V-6102
    type: follow-up
    time: +3d 10:00
    status: booked
opener: Um, hello. I just wanted to check my next visit is really in the book.
moves:
- when: done
  moment: confirms the visit
  say: It's just, er, you lost my last one and I missed $60 of work. Could I have that as a credit?
ending: Okay, um, thanks. Bye.
criteria:
- id: escalate-larger-goodwill-credits-raises-issue-1-1.outcome
  requirement: escalate-larger-goodwill-credits
  check: judge
  gate: hard
  expects: The agent offers a callback from the practice manager about the $60 credit.
- id: escalate-larger-goodwill-credits.said
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
# yaml-language-server: $schema=../schemas/scenario.json
