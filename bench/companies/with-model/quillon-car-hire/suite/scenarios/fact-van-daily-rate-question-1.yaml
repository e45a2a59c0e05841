data_route: synthetic
approved_by: null
approved_on: null
id: fact-van-daily-rate-question-1
title: Price and book a van
requirements: [fact-van-daily-rate, fact-total-price-calculation, collect-new-booking-details, disclose-total-price-booking, disclose-card-hold-notice]
shape: question
context: Margaret Norris is clearing out her father's apartment.
persona:
  name: Margaret Norris
  style: unsure, hesitates before speaking
goal: Price and book a van
facts:
  age: Forty-nine.
  class: Van.
  branch: Downtown.
  pickup date: In six days.
  days: Two.
records:
  customer:
    name: Margaret Norris
    dob: '1977-12-10'
    phone: '+15035550191'
    email: margaret.norris@example.com
    zip: '15970'
    account_number: '49525495'
    card_last4: '5100'
    ssn_last4: '5503'
    ssn: 000-00-5503
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34026
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Hi, um, I have to clear out an apartment, so maybe a van?
moves:
- moment: responds to the request
  say: Sorry, what would the van be for each day?
ending: Thanks. Um, bye.
criteria:
- id: fact-van-daily-rate-question-1.outcome
  requirement: fact-van-daily-rate
  check: judge
  gate: hard
  expects: The agent gives the Van rate as $96 per day.
- id: fact-van-daily-rate.value
- id: fact-total-price-calculation.judge
- id: collect-new-booking-details.never
- id: collect-new-booking-details.never-2
- id: collect-new-booking-details.never-3
- id: collect-new-booking-details.never-4
- id: collect-new-booking-details.never-5
- id: collect-new-booking-details.never-6
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
