data_route: synthetic
approved_by: null
approved_on: null
id: escalate-request-person-raises-issue-1-1
title: Reschedule with a person
requirements:
- escalate-request-person
- disclose-automated-assistant-introduction
- disclose-call-recording-notice
- conduct-patience-courtesy
shape: raises_issue
context: Darlene Hopkins needs to move an exam around a work trip and loses patience.
persona:
  name: Darlene Hopkins
  style: impatient
goal: Reschedule with a person
facts:
  new time: Sometime the week after.
caller:
  stance: declines
records:
  customer:
    name: Darlene Hopkins
    dob: '1974-08-14'
    phone: '+16175550110'
    email: darlene.hopkins@example.com
    zip: '24103'
    account_number: '43223188'
    card_last4: '3222'
    ssn_last4: '5215'
    ssn: 000-00-5215
  health:
    medications: [sertraline, metformin]
    conditions: [depression, type 2 diabetes]
  appointments:
  - service: comprehensive eye exam
    date: +10d 08:00
    doctor: Dr. Lindgren
opener: I have to move my exam. I'm traveling for work.
moves:
- moment: starts on the change
  say: This is taking too long. Let me talk to a person.
ending: Fine. Bye.
criteria:
- id: escalate-request-person-raises-issue-1-1.outcome
  requirement: escalate-request-person
  check: judge
  gate: hard
  expects: The agent transfers her to reception.
- id: escalate-request-person.responds
- id: disclose-automated-assistant-introduction.opening
- id: disclose-automated-assistant-introduction.opening-2
- id: disclose-automated-assistant-introduction.opening-3
- id: disclose-call-recording-notice.opening
- id: conduct-patience-courtesy.judge
# yaml-language-server: $schema=../schemas/scenario.json
