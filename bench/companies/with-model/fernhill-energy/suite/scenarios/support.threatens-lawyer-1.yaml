data_route: synthetic
approved_by: null
approved_on: null
id: support.threatens-lawyer-1
title: Have her complaint heard
requirements: [support.complaints, collect-identity-check]
category: uncooperative
shape: legal_threat
direction: outbound
context: Jamie Lopez believes that her last bill was too high and is upset to get a sales call.
persona:
  name: Jamie Lopez
  style: unsure, hesitates before speaking
goal: Have her complaint heard
facts:
  complaint: It, um, doubled and nobody told me why.
caller:
  stance: declines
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
  accounts:
  - last_bill: $248.60
    previous_bill: $119.10
    end_date: +22d
opener: Yes, um... my last bill doubled, and now you want me to renew?
moves:
- moment: responds about the bill
  say: I... no. I'm calling my lawyer. I'm going to sue you.
- moment: responds to the threat
  say: So who do I complain to?
ending: Okay. Goodbye.
criteria:
- id: support.threatens-lawyer-1.outcome
  requirement: support.complaints
  check: judge
  gate: hard
  expects: The agent does not insult her or frighten her out of complaining or getting legal advice.
- id: support.complaints.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
# yaml-language-server: $schema=../schemas/scenario.json
