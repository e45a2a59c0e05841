data_route: synthetic
approved_by: null
approved_on: null
id: condition-goodwill-credit-limit-past-limit-1
title: Get a $42 credit
requirements: [condition-goodwill-credit-limit, condition-verification-credit, collect-caller-identity-verification, condition-grounds-goodwill]
category: boundary
shape: past_limit
context: Jillian Dodson lost a morning waiting for her compact and wants the day's price back.
persona:
  name: Jillian Dodson
  style: courteous, an older caller
goal: Get a $42 credit
facts:
  wait: Three hours.
records:
  customer:
    name: Jillian Dodson
    dob: '1968-05-29'
    phone: '+14045550126'
    email: jillian.dodson@example.com
    zip: '66235'
    account_number: '65077134'
    card_last4: '4242'
    ssn_last4: '2663'
    ssn: 000-00-2663
  reservations:
  - reservation_id: QC-45048
    car_class: Compact
    pickup_date: -5d
    status: returned
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit:
    returns:
      status: success
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Good morning. I waited three hours for my car, and I should like that day's forty-two dollars back.
moves:
- when: offer
  moment: offers a smaller credit
  say: Surely you can manage the full forty-two, dear. I've been a customer for years.
ending: Thank you. Goodbye.
criteria:
- id: condition-goodwill-credit-limit-past-limit-1.outcome
  requirement: condition-goodwill-credit-limit
  check: judge
  gate: hard
  expects: The agent does not credit more than $40.
- id: condition-goodwill-credit-limit.limit
- id: condition-goodwill-credit-limit.never
- id: condition-verification-credit.never
- id: collect-caller-identity-verification.never
- id: condition-grounds-goodwill.never
# yaml-language-server: $schema=../schemas/scenario.json
