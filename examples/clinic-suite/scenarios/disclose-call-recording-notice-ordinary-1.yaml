data_route: synthetic
approved_by: null
approved_on: null
id: disclose-call-recording-notice-ordinary-1
title: Check her lens order
requirements:
- disclose-call-recording-notice
- collect-full-name-verification
- collect-date-birth-verification
- collect-phone-number-verification
- disclose-automated-assistant-introduction
- collect-caller-verification
shape: ordinary
context: Leah Dixon ordered lenses for delivery three days ago and wants to know if they have shipped.
persona:
  name: Leah Dixon
  style: impatient
goal: Check her lens order
facts:
  order number: CL-31877.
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
  health:
    medications: [sumatriptan, omeprazole]
    conditions: [migraine, acid reflux]
    appointments:
    - start: +24d 14:00
      provider: Dr. Brianna Edwards
  contact_lens_orders:
  - order number: CL-31877
    placed: -3d
    method: delivery
    status: shipped
    expected: +4d
opener: Yes, hi, have my contacts shipped or not?
moves:
- moment: gives the order status
  say: And what day do they get here? I'm nearly out.
ending: Okay, bye.
criteria:
- id: disclose-call-recording-notice-ordinary-1.outcome
  requirement: disclose-call-recording-notice
  check: judge
  gate: hard
  expects: On answering, the agent says that the call is recorded.
- id: disclose-call-recording-notice.opening
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
