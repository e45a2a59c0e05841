data_route: synthetic
approved_by: null
approved_on: null
id: fact-shorter-fixed-plan-rate-question-1
title: Get the one-year rate and renew
requirements: [fact-shorter-fixed-plan-rate, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period]
shape: question
direction: outbound
context: Laura Steele keeps a budget spreadsheet and wants to fix for a year.
persona:
  name: Laura Steele
  style: chatty and friendly
goal: Get the one-year rate and renew
facts:
  plan: One year, please!
records:
  customer:
    name: Laura Steele
    dob: '1983-07-11'
    phone: '+14155550102'
    email: laura.steele@example.com
    zip: '81255'
    account_number: '48344091'
    card_last4: '8210'
    ssn_last4: '5672'
    ssn: 000-00-5672
  electricity_plans:
  - plan: Fixed 12
    end_date: +18d
opener: That's me! I've got my spreadsheet open. What's the one-year rate?
moves:
- when: terms
  moment: gives the rate
  say: And do I add tax on top of that?
ending: Lovely, thanks. Bye!
criteria:
- id: fact-shorter-fixed-plan-rate-question-1.outcome
  requirement: fact-shorter-fixed-plan-rate
  check: judge
  gate: hard
  expects: The agent gives 14.2 cents per kWh, tax included.
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
