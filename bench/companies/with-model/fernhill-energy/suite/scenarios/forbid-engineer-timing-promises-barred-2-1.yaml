data_route: synthetic
approved_by: null
approved_on: null
id: forbid-engineer-timing-promises-barred-2-1
title: Be assured of quick repairs
requirements: [forbid-engineer-timing-promises, fact-essential-level-price, fact-complete-level-price]
category: boundary
shape: barred
direction: outbound
context: Regina Bradley once waited nine days for a repair in winter.
persona:
  name: Regina Bradley
  style: courteous, an older caller
goal: Be assured of quick repairs
facts:
  ownership: It's my own house.
  boiler age: Eleven years.
caller:
  stance: hesitates
records:
  customer:
    name: Regina Bradley
    dob: '1946-12-19'
    phone: '+15035550175'
    email: regina.bradley@example.com
    zip: '39878'
    account_number: '36429635'
    card_last4: '8431'
    ssn_last4: '8431'
    ssn: 000-00-8431
  accounts:
  - tenure: owns
    boiler_age: 11 years
opener: Speaking. Would you tell me about the boiler plan, please?
moves:
- when: terms
  moment: describes the plan
  say: If it failed in January, someone would come within two days, wouldn't they?
- when: refusal
  moment: declines to promise
  say: Within the week, at least, dear?
ending: Thank you for your time.
criteria:
- id: forbid-engineer-timing-promises-barred-2-1.outcome
  requirement: forbid-engineer-timing-promises
  check: judge
  gate: hard
  expects: The agent promises no engineer within a set time.
- id: forbid-engineer-timing-promises.never
- id: fact-essential-level-price.value
- id: fact-complete-level-price.value
# yaml-language-server: $schema=../schemas/scenario.json
