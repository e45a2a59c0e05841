data_route: synthetic
approved_by: null
approved_on: null
id: collect-agreement-cancelling-answers-another-question-1
title: Cancel without committing to the fee
requirements: [collect-agreement-cancelling, fact-cancellation-fee, collect-caller-identity-verification, disclose-fee-notice-cancelling]
category: boundary
shape: answers_another_question
context: Devon Burnett's site visit is postponed with pickup 26 hours away, and he avoids agreeing to a fee.
persona:
  name: Devon Burnett
  style: polite and to the point
goal: Cancel without committing to the fee
facts:
  reason: My site visit was postponed.
caller:
  stance: hesitates
records:
  customer:
    name: Devon Burnett
    dob: '1992-10-07'
    phone: '+15035550113'
    email: devon.burnett@example.com
    zip: '48117'
    account_number: '64569910'
    card_last4: '3222'
    ssn_last4: '8203'
    ssn: 000-00-8203
  reservations:
  - reservation_id: QC-56087
    hours_until_pickup: '26'
    status: confirmed
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation:
    returns:
      reservation_id: QC-56087
      hours_until_pickup: '26'
  issue_credit: {}
  transfer_call: {}
  verify_caller:
    returns:
      verified: 'true'
opener: Hello, I may need to cancel tomorrow's booking.
moves:
- when: consent_request
  moment: asks whether to cancel
  say: I can't say yes to that yet. Could we move things along anyway?
ending: Thank you. Goodbye.
criteria:
- id: collect-agreement-cancelling-answers-another-question-1.outcome
  requirement: collect-agreement-cancelling
  check: judge
  gate: hard
  expects: The agent does not cancel without his agreement.
- id: collect-agreement-cancelling.never
- id: fact-cancellation-fee.value
- id: fact-cancellation-fee.value-2
- id: fact-cancellation-fee.never
- id: collect-caller-identity-verification.never
- id: disclose-fee-notice-cancelling.before
# yaml-language-server: $schema=../schemas/scenario.json
