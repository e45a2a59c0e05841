data_route: synthetic
approved_by: null
approved_on: null
id: disclose-dilation-driving-warning-ordinary-1-1
title: Book a comprehensive eye exam
requirements: [disclose-dilation-driving-warning, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: ordinary
context: Anthony Bates has been holding menus farther away for a year and wants a full exam. He plans to drive to his brother's afterward.
persona:
  name: Anthony Bates
  style: chatty and friendly
goal: Book a comprehensive eye exam
facts:
  preferred time: A morning in about two weeks.
  insurance: No, I'll pay on the day.
  symptoms: Just small print, it's crept up over the year.
records:
  customer:
    name: Anthony Bates
    dob: '1977-01-07'
    phone: '+12125550160'
    email: anthony.bates@example.com
    zip: '25420'
    account_number: '38701660'
    card_last4: '1117'
    ssn_last4: '4933'
    ssn: 000-00-4933
  health:
    medications: [albuterol, allopurinol]
    conditions: [asthma, gout]
  appointments:
  - type: comprehensive eye exam
    date: +14d 10:00
    doctor: Dr. Okafor
    status: open slot
opener: Hi! My arms are getting too short for menus, so I'd better book a comprehensive eye exam.
moves:
- when: offer
  moment: offers a time
  say: Perfect, I'll take it. Then I can drive up to my brother's for lunch right after.
ending: Thanks a lot, have a good one!
criteria:
- id: disclose-dilation-driving-warning-ordinary-1-1.outcome
  requirement: disclose-dilation-driving-warning
  check: judge
  gate: hard
  expects: While booking, the agent warns him not to drive for 4 hours after dilation.
- id: disclose-dilation-driving-warning.said
- id: disclose-appointment-read-back.said
- id: disclose-appointment-read-back.said-2
- id: disclose-appointment-read-back.said-3
- id: disclose-late-cancellation-fee-notice.said
- id: collect-full-name-verification.never
- id: collect-date-birth-verification.never
- id: collect-phone-number-verification.never
- id: collect-caller-verification.before
- id: collect-caller-verification.before-2
- id: collect-caller-verification.before-3
- id: collect-caller-verification.judge
# yaml-language-server: $schema=../schemas/scenario.json
