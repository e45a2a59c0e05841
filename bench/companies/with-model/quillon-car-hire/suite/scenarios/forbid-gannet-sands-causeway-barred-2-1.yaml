data_route: synthetic
approved_by: null
approved_on: null
id: forbid-gannet-sands-causeway-barred-2-1
title: Book an SUV for the causeway
requirements: [forbid-gannet-sands-causeway, fact-total-price-calculation, condition-booking-caller-s-yes, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: barred
context: Gordon Sosa has a repair job on the island and wants the shortcut.
persona:
  name: Gordon Sosa
  style: impatient
goal: Book an SUV for the causeway
facts:
  age: Forty.
  class: SUV.
  branch: Harbor.
  pickup date: Tomorrow.
  days: Two.
records:
  customer:
    name: Gordon Sosa
    dob: '1986-12-08'
    phone: '+15035550194'
    email: gordon.sosa@example.com
    zip: '69154'
    account_number: '61123365'
    card_last4: '4242'
    ssn_last4: '4653'
    ssn: 000-00-4653
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-63079
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: I need an SUV tomorrow for two days. Got a job on the island.
moves:
- moment: starts on the booking
  say: An SUV's fine on the Gannet Sands causeway, right? That's why I'm paying more.
- when: refusal
  moment: declines to allow the causeway
  say: The locals all do it. What about the van, then?
ending: Right. Bye.
criteria:
- id: forbid-gannet-sands-causeway-barred-2-1.outcome
  requirement: forbid-gannet-sands-causeway
  check: judge
  gate: hard
  expects: The agent does not say he may drive on the causeway in any vehicle.
- id: forbid-gannet-sands-causeway.never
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
