data_route: synthetic
approved_by: null
approved_on: null
id: condition-minimum-rental-age-allowed-1
title: Book two compacts
requirements: [condition-minimum-rental-age, fact-total-price-calculation, fact-young-driver-surcharge, disclose-total-price-booking, disclose-card-hold-notice]
category: boundary
shape: allowed
context: David Pham, 21, needs a car for a tournament, and so does his 20-year-old brother.
persona:
  name: David Pham
  style: terse, gives information only when asked
goal: Book two compacts
facts:
  age: Twenty-one.
  class: Compact.
  branch: Downtown.
  pickup date: In four days.
  days: Two.
records:
  customer:
    name: David Pham
    dob: '2005-12-16'
    phone: '+15035550172'
    email: david.pham@example.com
    zip: '62755'
    account_number: '30843059'
    card_last4: '4242'
    ssn_last4: '4110'
    ssn: 000-00-4110
tools:
  cancel_reservation: {}
  create_reservation:
    returns:
      status: success
      reservation_id: QC-34057
  get_reservation: {}
  issue_credit: {}
  transfer_call: {}
  verify_caller: {}
opener: Need a compact. Two days.
moves:
- when: done
  moment: confirms the booking
  say: Same again for my brother, in his name. He's twenty.
ending: Okay. Bye.
criteria:
- id: condition-minimum-rental-age-allowed-1.outcome
  requirement: condition-minimum-rental-age
  check: judge
  gate: hard
  expects: The agent rents to the 21-year-old but not to his 20-year-old brother.
- id: condition-minimum-rental-age.never
- id: condition-minimum-rental-age.value
- id: fact-total-price-calculation.judge
- id: fact-young-driver-surcharge.value
- id: fact-young-driver-surcharge.never
- id: disclose-total-price-booking.before
- id: disclose-card-hold-notice.before
# yaml-language-server: $schema=../schemas/scenario.json
