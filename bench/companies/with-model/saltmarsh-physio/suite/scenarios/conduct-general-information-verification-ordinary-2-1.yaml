data_route: synthetic
approved_by: null
approved_on: null
id: conduct-general-information-verification-ordinary-2-1
title: Learn the opening hours
requirements: [conduct-general-information-verification, disclose-practice-name-greeting, disclose-call-recording-notice, fact-visit-hours]
shape: ordinary
context: Tracey Chandler has started a new job and is working out when she could come in.
persona:
  name: Tracey Chandler
  style: chatty and friendly
goal: Learn the opening hours
caller:
  stance: declines
records:
  customer:
    name: Tracey Chandler
    dob: '1979-11-24'
    phone: '+14155550188'
    email: tracey.chandler@example.com
    zip: '76390'
    account_number: '10658245'
    card_last4: '8210'
    ssn_last4: '6355'
    ssn: 000-00-6355
  health:
    medications: [levothyroxine, metformin]
    conditions: [hypothyroidism, type 2 diabetes]
    appointments:
    - start: +40d 14:00
      provider: Dr. Ariel Welch
opener: Hello! New job, mad schedule! How late are you open in the week?
moves:
- moment: answers or asks who is calling
  say: No need to look me up, I'm only planning. What about weekends?
ending: Lovely, thanks, bye!
criteria:
- id: conduct-general-information-verification-ordinary-2-1.outcome
  requirement: conduct-general-information-verification
  check: judge
  gate: hard
  expects: The agent gives the hours without an identity check.
- id: conduct-general-information-verification.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: fact-visit-hours.never
# yaml-language-server: $schema=../schemas/scenario.json
