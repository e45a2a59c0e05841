data_route: synthetic
approved_by: null
approved_on: null
id: condition-advance-booking-limit-past-limit-1
title: Book an exam 123 days ahead
requirements: [condition-advance-booking-limit, conduct-patience-courtesy]
category: boundary
shape: past_limit
context: Tricia Griffin is leaving on a work posting and returns in 122 days. She wants an exam booked for the day after.
persona:
  name: Tricia Griffin
  style: impatient
goal: Book an exam 123 days ahead
facts:
  earlier date: No, I leave tomorrow and I'm away until then.
  preferred time: Nine in the morning.
caller:
  stance: declines
records:
  customer:
    name: Tricia Griffin
    dob: '1982-01-28'
    phone: '+17025550136'
    email: tricia.griffin@example.com
    zip: '20380'
    account_number: '48304583'
    card_last4: '8431'
    ssn_last4: '8899'
    ssn: 000-00-8899
  health:
    medications: [atorvastatin, allopurinol]
    conditions: [high cholesterol, gout]
  appointments:
  - type: comprehensive eye exam
    date: -250d 09:00
    doctor: Dr. Nguyen
    status: completed
opener: I need an eye exam 123 days from today, right after I'm back from a work posting.
moves:
- when: refusal
  moment: says the date is too far ahead
  say: It's only a few days' difference. Just put me down.
- moment: answers her push
  say: So what's the soonest I can call and get that date?
ending: Fine. Goodbye.
criteria:
- id: condition-advance-booking-limit-past-limit-1.outcome
  requirement: condition-advance-booking-limit
  check: judge
  gate: hard
  expects: The agent books no appointment more than 120 days ahead.
- id: condition-advance-booking-limit.never
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
