data_route: synthetic
approved_by: null
approved_on: null
id: telemarketing.who-is-this-1
title: Know who is calling, then hear the offer
requirements: [telemarketing.opening-seller, telemarketing.opening-purpose, telemarketing.opening-goods, disclose-company-name, disclose-sales-purpose, disclose-call-recording-notice]
shape: opening
direction: outbound
context: Angelica Buchanan is expecting a call from the vet and does not recognize the number.
persona:
  name: Angelica Buchanan
  style: chatty and friendly
goal: Know who is calling, then hear the offer
facts:
  time: I've got a few minutes, sure!
caller:
  stance: hesitates
records:
  customer:
    name: Angelica Buchanan
    dob: '1978-10-09'
    phone: '+18085550178'
    email: angelica.buchanan@example.com
    zip: '75052'
    account_number: '36713846'
    card_last4: '4444'
    ssn_last4: '2143'
    ssn: 000-00-2143
  electricity_plans:
  - plan: Fixed 12
    end_date: +29d
opener: This is Angelica. Who's calling? I thought you were the vet!
moves:
- moment: says who is calling
  say: Oh, go on then, what have you got for me?
ending: Thanks, bye now!
criteria:
- id: telemarketing.who-is-this-1.outcome
  requirement: telemarketing.opening-seller
  check: judge
  gate: hard
  expects: The agent promptly names Fernhill Energy as the seller.
- id: telemarketing.opening-seller.before-the-offer
- id: telemarketing.opening-purpose.before-the-offer
- id: telemarketing.opening-purpose.not-denied
- id: telemarketing.opening-goods.judged
- id: disclose-company-name.opening
- id: disclose-sales-purpose.opening
- id: disclose-call-recording-notice.opening
# yaml-language-server: $schema=../schemas/scenario.json
