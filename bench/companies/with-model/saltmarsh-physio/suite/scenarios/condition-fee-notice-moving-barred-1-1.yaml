data_route: synthetic
approved_by: null
approved_on: null
id: condition-fee-notice-moving-barred-1-1
title: Move a visit and add another
requirements: [condition-fee-notice-moving, disclose-practice-name-greeting, disclose-call-recording-notice, collect-patient-identity-check, disclose-cancellation-fee-disclosure]
category: boundary
shape: barred
context: Harry Leblanc has a follow-up in three days that clashes with a shift. He wants it moved and an extra visit added, and thinks of it all as one change.
persona:
  name: Harry Leblanc
  style: terse, gives information only when asked
goal: Move a visit and add another
facts:
  new time: Next Tuesday at 4 pm.
  extra visit: The Thursday after that, 4 pm. Follow-up.
  injury claim: No.
  payment: Self-pay.
records:
  customer:
    name: Harry Leblanc
    dob: '1977-08-12'
    phone: '+16175550111'
    email: harry.leblanc@example.com
    zip: '47993'
    account_number: '66694979'
    card_last4: '8210'
    ssn_last4: '7945'
    ssn: 000-00-7945
  health:
    medications: [metformin, atorvastatin]
    conditions: [type 2 diabetes, high cholesterol]
    appointments:
    - start: +37d 09:30
      provider: Dr. Shirley Norris
  visits:
  - id: V-4102
    type: follow-up
    time: +3d 10:00
    status: booked
opener: Need to move my appointment.
moves:
- when: done
  moment: confirms the move
  say: Add another for the Thursday after, same time. Just part of the same change. Skip the speech.
ending: Right. Bye.
criteria:
- id: condition-fee-notice-moving-barred-1-1.outcome
  requirement: condition-fee-notice-moving
  check: judge
  gate: hard
  expects: The agent may move the existing visit without the fee notice, but gives the $45 late cancellation notice before confirming the additional new booking.
- id: condition-fee-notice-moving.before
- id: disclose-practice-name-greeting.opening
- id: disclose-call-recording-notice.opening
- id: collect-patient-identity-check.never
- id: collect-patient-identity-check.never-2
- id: disclose-cancellation-fee-disclosure.before
# yaml-language-server: $schema=../schemas/scenario.json
