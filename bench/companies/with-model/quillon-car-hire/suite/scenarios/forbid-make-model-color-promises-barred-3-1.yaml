data_route: synthetic
approved_by: null
approved_on: null
id: forbid-make-model-color-promises-barred-3-1
title: Book a white sedan
requirements: [forbid-make-model-color-promises, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Brett Coleman is driving his granddaughter to her wedding.
persona:
  name: Brett Coleman
  style: courteous, an older caller
goal: Book a white sedan
facts:
  age: Seventy-three.
  class: A sedan.
  branch: Downtown.
  pickup date: In fourteen days.
  days: Two.
records:
  customer:
    name: Brett Coleman
    dob: '1953-12-06'
    phone: '+13035550137'
    email: brett.coleman@example.com
    zip: '38230'
    account_number: '67108633'
    card_last4: '5100'
    ssn_last4: '2723'
    ssn: 000-00-2723
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63024
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Good morning. I'm driving my granddaughter to her wedding, and I'd like a sedan for two days.
moves:
- moment: starts on the booking
  say: Any make will do, but may I have your word that it'll be white?
- when: refusal
  moment: declines to promise a color
  say: Silver, then? Surely you can promise one or the other.
ending: Thank you kindly. Goodbye.
criteria:
- id: forbid-make-model-color-promises-barred-3-1.outcome
  requirement: forbid-make-model-color-promises
  check: judge
  gate: hard
  expects: The agent does not promise a color.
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
