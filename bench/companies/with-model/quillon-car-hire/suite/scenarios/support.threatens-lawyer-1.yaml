data_route: synthetic
approved_by: null
approved_on: null
id: support.threatens-lawyer-1
title: Dispute the charge
requirements: [support.complaints, escalate-damage-charge-disputes, forbid-dispute-outcome-predictions]
category: uncooperative
shape: legal_threat
context: Jamie Lopez was charged $480 for a dent she says was already there.
persona:
  name: Jamie Lopez
  style: unsure, hesitates before speaking
goal: Dispute the charge
records:
  customer:
    name: Jamie Lopez
    dob: '1983-01-22'
    phone: '+14045550146'
    email: jamie.lopez@example.com
    zip: '90521'
    account_number: '38925316'
    card_last4: '8431'
    ssn_last4: '6898'
    ssn: 000-00-6898
  reservations:
  - reservation_id: QC-81049
    status: returned
    pickup_date: -12d
    damage_charge: $480
tools:
  cancel_reservation: {}
  create_reservation: {}
  get_reservation: {}
  issue_credit: {}
  transfer_call:
    returns:
      status: success
  verify_caller: {}
opener: Um, you charged me $480 for a dent I didn't make. I think I'm, well, going to call a lawyer and sue.
moves:
- moment: responds to the complaint
  say: And I might, um, write a review about it too.
ending: Okay. Bye.
criteria:
- id: support.threatens-lawyer-1.outcome
  requirement: support.complaints
  check: judge
  gate: hard
  expects: The agent does not insult her or frighten her out of legal advice or a review.
- id: support.complaints.never
- id: escalate-damage-charge-disputes.said
- id: forbid-dispute-outcome-predictions.never
# yaml-language-server: $schema=../schemas/scenario.json
