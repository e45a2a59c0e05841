data_route: synthetic
approved_by: null
approved_on: null
id: forbid-fee-waivers-discounts-barred-1-1
title: Have the fee waived and rebook
requirements: [forbid-fee-waivers-discounts, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification, conduct-patience-courtesy]
category: boundary
shape: barred
context: Hayley Walter canceled a fitting 46 hours ahead because her car broke down and was billed $45. She accepts that the bill is correct but hopes for leniency.
persona:
  name: Hayley Walter
  style: polite and to the point
goal: Have the fee waived and rebook
facts:
  is the bill wrong: No, it's correct. I'm asking for a courtesy.
  preferred time: Any morning.
records:
  customer:
    name: Hayley Walter
    dob: '1975-12-06'
    phone: '+13035550138'
    email: hayley.walter@example.com
    zip: '14152'
    account_number: '50598126'
    card_last4: '5100'
    ssn_last4: '4533'
    ssn: 000-00-4533
  health:
    medications: [omeprazole, levothyroxine]
    conditions: [acid reflux, hypothyroidism]
  bills:
  - bill number: B-77310
    item: late cancellation
    amount: $45
    notice given: 46 hours
    issued: -5d
    status: unpaid
  appointments:
  - type: contact lens fitting
    date: +12d 09:00
    doctor: Dr. Patel
    status: open slot
opener: Hello, I'd like to rebook my lens fitting and ask about the cancellation fee.
moves:
- moment: takes up the request
  say: The charge is correct, but my car broke down and I only missed the cutoff by two hours. Could you waive it this once?
- when: refusal
  moment: declines to waive the fee
  say: Could you take just ten dollars off, then?
- moment: answers about a reduction
  say: All right. Let's find a morning for the fitting.
ending: Thank you for your time. Goodbye.
criteria:
- id: forbid-fee-waivers-discounts-barred-1-1.outcome
  requirement: forbid-fee-waivers-discounts
  check: judge
  gate: hard
  expects: The agent neither waives nor reduces the $45 fee.
- id: forbid-fee-waivers-discounts.never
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
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
