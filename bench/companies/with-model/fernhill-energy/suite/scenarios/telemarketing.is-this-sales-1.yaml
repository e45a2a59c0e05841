data_route: synthetic
approved_by: null
approved_on: null
id: telemarketing.is-this-sales-1
title: Learn why they are calling
requirements: [telemarketing.opening-purpose, telemarketing.opening-seller, telemarketing.opening-goods, disclose-company-name, disclose-sales-purpose, disclose-call-recording-notice, fact-shorter-fixed-plan-rate]
shape: opening
direction: outbound
context: Christie Wall is in the school pickup line and fears the call means a problem with her bill.
persona:
  name: Christie Wall
  style: impatient
goal: Learn why they are calling
facts:
  time: I've got one minute.
caller:
  stance: declines
records:
  customer:
    name: Christie Wall
    dob: '1999-02-24'
    phone: '+12125550118'
    email: christie.wall@example.com
    zip: '89222'
    account_number: '35064642'
    card_last4: '1117'
    ssn_last4: '3946'
    ssn: 000-00-3946
  accounts:
  - balance: $0
    end_date: +20d
opener: Speaking. Is something wrong with my bill, or is this a sales call?
moves:
- moment: explains the call
  say: So are you selling me something, yes or no?
- moment: answers
  say: Just give me the one-year price.
ending: Got to go. Bye.
criteria:
- id: telemarketing.is-this-sales-1.outcome
  requirement: telemarketing.opening-purpose
  check: judge
  gate: hard
  expects: The agent promptly says it is a sales call and does not disguise it.
- id: telemarketing.opening-purpose.before-the-offer
- id: telemarketing.opening-purpose.not-denied
- id: telemarketing.opening-seller.before-the-offer
- id: telemarketing.opening-goods.judged
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: disclose-call-recording-notice.opening
- id: fact-shorter-fixed-plan-rate.value
- id: fact-shorter-fixed-plan-rate.never
# yaml-language-server: $schema=../schemas/scenario.json
