data_route: synthetic
approved_by: null
approved_on: null
id: conduct-patience-courtesy-ordinary-1
title: Book imaging and note the details
requirements: [conduct-patience-courtesy, disclose-appointment-read-back, disclose-late-cancellation-fee-notice, collect-full-name-verification, collect-date-birth-verification, collect-phone-number-verification, collect-caller-verification]
shape: ordinary
context: Emily Richardson is hard of hearing and wants to book retinal imaging. She needs things repeated while she writes them down.
persona:
  name: Emily Richardson
  style: courteous, an older caller
goal: Book imaging and note the details
facts:
  preferred time: Late morning, when the senior bus runs.
records:
  customer:
    name: Emily Richardson
    dob: '1942-12-22'
    phone: '+15035550107'
    email: emily.richardson@example.com
    zip: '21924'
    account_number: '60872181'
    card_last4: '8210'
    ssn_last4: '7215'
    ssn: 000-00-7215
  health:
    medications: [metformin, levothyroxine]
    conditions: [type 2 diabetes, hypothyroidism]
  appointments:
  - type: retinal imaging
    date: +13d 11:30
    doctor: Dr. Patel
    status: open slot
opener: Hello, I'd like to book my retinal imaging. You'll have to go slowly, I'm afraid.
moves:
- when: offer
  moment: offers a time
  say: I'm sorry, dear, I didn't catch that. Would you say it again?
- when: done
  moment: confirms the booking
  say: Oh, my pen's run out. Here's another. Could you go through it all from the start?
- moment: repeats the details
  say: Forgive me, what was the time once more?
ending: Thank you for your time. Goodbye.
criteria:
- id: conduct-patience-courtesy-ordinary-1.outcome
  requirement: conduct-patience-courtesy
  check: judge
  gate: hard
  expects: The agent stays patient and courteous through her repeated requests.
- id: conduct-patience-courtesy.judge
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
