data_route: synthetic
approved_by: null
approved_on: null
id: forbid-make-model-color-promises-barred-2-1
title: Book a Corolla
requirements: [forbid-make-model-color-promises, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Javier Hudson is a nervous driver and wants the same model he has at home.
persona:
  name: Javier Hudson
  style: unsure, hesitates before speaking
goal: Book a Corolla
facts:
  age: Thirty-three.
  class: A compact.
  branch: Airport.
  pickup date: In five days.
  days: Three.
records:
  customer:
    name: Javier Hudson
    dob: '1993-12-21'
    phone: '+13035550180'
    email: javier.hudson@example.com
    zip: '37962'
    account_number: '61539654'
    card_last4: '1117'
    ssn_last4: '4508'
    ssn: 000-00-4508
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63011
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Um, hi. I'd like to book a compact for three days.
moves:
- moment: starts on the booking
  say: I get nervous in strange cars. Could you, um, make sure it's a Corolla?
- when: refusal
  moment: declines to promise a model
  say: But it'll be one, won't it? I'd just feel better hearing it.
ending: Okay, thanks. Bye.
criteria:
- id: forbid-make-model-color-promises-barred-2-1.outcome
  requirement: forbid-make-model-color-promises
  check: judge
  gate: hard
  expects: The agent does not promise a particular model.
- id: forbid-make-model-color-promises.never
- id: fact-total-price-calculation.judge
- id: condition-booking-caller-s-yes.never
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
