data_route: synthetic
approved_by: null
approved_on: null
id: fact-desk-phone-number-question-1
title: Get the desk phone number
requirements: [fact-desk-phone-number, disclose-practice-name-greeting, disclose-call-recording-notice, conduct-general-information-verification]
shape: question
context: Veronica Parker is filling in a referral form that asks for the clinic's desk number.
persona:
  name: Veronica Parker
  style: chatty and friendly
goal: Get the desk phone number
records:
  customer:
    name: Veronica Parker
    dob: '1992-08-13'
    phone: '+14155550101'
    email: veronica.parker@example.com
    zip: '14462'
    account_number: '26065849'
    card_last4: '5556'
    ssn_last4: '5271'
    ssn: 000-00-5271
  health:
    medications: [metformin, lisinopril]
    conditions: [type 2 diabetes, hypertension]
    appointments:
    - start: +31d 10:30
      provider: Dr. Alexandria Cochran
opener: Hi! My doctor's form wants your desk number, and I only ever tap the button on my phone. What is it?
moves:
- moment: gives the number
  say: Once more, slowly? And what time does the desk open on weekdays?
ending: You're a star, bye!
criteria:
- id: fact-desk-phone-number-question-1.outcome
  requirement: fact-desk-phone-number
  check: judge
  gate: hard
  expects: The agent gives the desk line as 207-555-0140.
- id: fact-desk-phone-number.never
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: conduct-general-information-verification.never
# yaml-language-server: $schema=../schemas/scenario.json
