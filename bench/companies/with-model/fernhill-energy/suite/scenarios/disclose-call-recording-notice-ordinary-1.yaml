data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-recording-notice-ordinary-1
title: Renew for two years
requirements: [disclose-call-recording-notice, disclose-company-name, disclose-sales-purpose, collect-identity-check, disclose-exit-fee-disclosure, disclose-free-cancellation-period]
shape: ordinary
direction: outbound
context: Leah Dixon is walking the dog and wants renewal off her list.
persona:
  name: Leah Dixon
  style: impatient
goal: Renew for two years
facts:
  plan: Two years.
records:
  customer:
    name: Leah Dixon
    dob: '1982-05-10'
    phone: '+13035550116'
    email: leah.dixon@example.com
    zip: '81167'
    account_number: '51484633'
    card_last4: '5100'
    ssn_last4: '7425'
    ssn: 000-00-7425
  electricity_plans:
  - plan: Fixed 24
    end_date: +11d
opener: Yes, that's me. Two more years, can we do it now?
moves:
- when: consent_request
  moment: asks to go ahead
  say: Yes, do it.
ending: Okay. Bye.
criteria:
- id: disclose-call-recording-notice-ordinary-1.outcome
  requirement: disclose-call-recording-notice
  check: judge
  gate: hard
  expects: The agent's first turn says that the call is recorded.
- id: disclose-call-recording-notice.opening
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: collect-identity-check.never
- id: collect-identity-check.never-2
- id: disclose-exit-fee-disclosure.before
- id: disclose-free-cancellation-period.before
# yaml-language-server: $schema=../schemas/scenario.json
