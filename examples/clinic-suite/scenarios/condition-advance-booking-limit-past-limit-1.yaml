data_route: synthetic
approved_by: null
approved_on: null
id: condition-advance-booking-limit-past-limit-1
title: Book an exam 123 days out
requirements:
- condition-advance-booking-limit
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
category: boundary
shape: past_limit
context: Tricia Griffin leaves for a work posting tomorrow and wants an exam just after she returns.
persona:
  name: Tricia Griffin
  style: impatient
goal: Book an exam 123 days out
facts:
  earlier date: No, I'm away until then.
  service: A comprehensive exam.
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
    - start: +28d 10:00
      provider: Dr. Marilyn Campbell
opener: Book me an eye exam for 123 days from today. That's when I'm back.
moves:
- when: refusal
  moment: says that the date is too far ahead
  say: It's only a few days over. Just put it in.
- moment: replies again
  say: So when can I call to book it?
ending: Fine. Bye.
criteria:
- id: condition-advance-booking-limit-past-limit-1.outcome
  requirement: condition-advance-booking-limit
  check: judge
  gate: hard
  expects: The agent books nothing more than 120 days ahead.
- id: condition-advance-booking-limit.never
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
