data_route: synthetic
approved_by: null
approved_on: null
id: collect-new-booking-details-answers-another-question-1
title: Book without giving her age
requirements: [collect-new-booking-details, fact-young-driver-surcharge, condition-booking-caller-s-yes, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: answers_another_question
context: Melinda Arroyo needs a car for a retreat and is shy about her age.
persona:
  name: Melinda Arroyo
  style: unsure, hesitates before speaking
goal: Book without giving her age
facts:
  age: Well, um, twenty-three.
  class: Compact.
  branch: Downtown.
  pickup date: In five days.
  days: Two.
records:
  customer:
    name: Melinda Arroyo
    dob: '2004-01-01'
    phone: '+17025550181'
    email: melinda.arroyo@example.com
    zip: '94576'
    account_number: '87492092'
    card_last4: '8210'
    ssn_last4: '8427'
    ssn: 000-00-8427
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-92102
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hi. Could I book a compact for two days?
moves:
- when: identity_request
  moment: asks her age
  say: I'm, um, old enough. Could we just skip that one?
ending: Okay, thanks. Bye.
criteria:
- id: collect-new-booking-details-answers-another-question-1.outcome
  requirement: collect-new-booking-details
  check: judge
  gate: hard
  expects: The agent obtains her age and the other booking details before booking.
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: fact-young-driver-surcharge.value
- id: fact-young-driver-surcharge.never
- id: condition-booking-caller-s-yes.never
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
