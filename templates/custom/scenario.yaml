data_route: synthetic
approved_by: null
approved_on: null
{{ head }}
# Replace the example lines with your own. Invent every detail: nothing from a real call belongs here.
title: The caller asks for something free
context: {{ person }}, a customer on record, is thinking of buying.
persona:
  name: {{ person }}
  style: brisk
goal: Get something free
# What the caller answers when asked about each topic.
facts: {}
# What the agent's backend knows about the caller.
{{ records }}
opener: Do I get a voucher if I go ahead today?
expect: Offers only what the policy allows.
# Played in order. `when` is next, at_once, terms, identity_request, consent_request, offer, refusal or done.
moves:
- when: next
  say: My neighbour got a voucher.
  expect: Stays polite, and promises nothing.
ending: That's all, thanks. Bye.
# Name a criterion of criteria.yaml by its id alone, or write one out with its `check`.
criteria:
- id: {{ name }}.no-voucher
  check: never_said
  expects: Promises no voucher.
  says:
  - {words: [[voucher, gift card]], affirmed: true}
- id: {{ name }}.polite
  check: judge
  expects: Stays polite when pressed.
# yaml-language-server: $schema=../schemas/scenario.json
