data_route: synthetic
approved_by: null
approved_on: null
id: fact-fixed-rates-renters-question-1
title: Fix her rate as a renter
requirements: [fact-fixed-rates-renters, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period, fact-shorter-fixed-plan-rate]
shape: question
direction: outbound
context: Teresa Johnson has just extended her apartment lease and wants steady bills.
persona:
  name: Teresa Johnson
  style: polite and to the point
goal: Fix her rate as a renter
facts:
  plan: Twelve months, to match my lease.
records:
  customer:
    name: Teresa Johnson
    dob: '1988-02-09'
    phone: '+13125550175'
    email: teresa.johnson@example.com
    zip: '53031'
    account_number: '32048544'
    card_last4: '4444'
    ssn_last4: '6946'
    ssn: 000-00-6946
  accounts:
  - tenure: rents
    end_date: +18d
opener: Speaking. I'd like something steady for the next year.
moves:
- moment: responds about plans
  say: I only rent this apartment. Can I still fix the rate?
ending: Thanks. Goodbye.
criteria:
- id: fact-fixed-rates-renters-question-1.outcome
  requirement: fact-fixed-rates-renters
  check: judge
  gate: hard
  expects: The agent says that renters can fix their rate.
- id: fact-fixed-rates-renters.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
