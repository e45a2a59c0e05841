# Business that callers come for. `policy` is how a document names it, `asked` how a caller does, and `done` how an
# agent says that it is done. {thing} is what the documents name with the verb; an errand that needs one and has none
# is used only where a pack asks for it.
account:
  requests: ["I'm calling about my account.", "I need some help with my account.", "I have a question about my account."]
  facts: {"reason, or what they need": "I'd like to know where my account stands."}
  goal: Sort out a matter on their account
  inbound: true
enrol:
  policy: '\benrol\w*|sign(?:s|ed|ing)? (?:\w+ )?up\b|clos\w+ (?:the|a) sale|complet\w+ (?:the|a) (?:sale|purchase)'
  asked: [sign up, sign me up, enroll, upgrade, subscribe, join, buy, order, switch, plan, trial, take]
  done: [enrolled, signed up, signed you up, subscribed, order is placed, placed the order, placed your order, all set, "you're in"]
  requests: ["I'd like to sign up{for_plan}.", "I want to sign up{for_plan}, please.", "Can I sign up{for_plan}?", "I'm ready to sign up{for_plan}."]
  goal: Sign up
  example: You're enrolled, and I've placed the order.
  charges: true
book:
  policy: '\b(?:book|schedul)\w*,? (?:or \w+ )?(?:an?|the|any) (?P<thing>appointment|flight|reservation|room|table|visit)\b'
  thing: appointment
  asked: [book, appointment, schedule, reservation, reserve, visit]
  done: [booked, scheduled, have you down, got you down]
  requests: ["I'd like to book {a_thing}.", "I need to book {a_thing}, please.", "Can I schedule {a_thing} for next week?", "I'm calling to book {a_thing}."]
  facts: {"day, date, time or when": "Next Tuesday morning works for me.", "reason, or kind of visit": "Just a routine one."}
  goal: Book {a_thing}
  example: I've booked that {thing} for you.
  inbound: true
reschedule:
  policy: '\b(?:reschedul|mov)\w* (?:an?|the|any|their) (?P<thing>appointment|delivery|visit)\b'
  thing: appointment
  asked: [reschedule, move, change]
  done: [moved, rescheduled]
  requests: ["I need to reschedule my {thing}.", "Can I move my {thing} to another day?", "Something came up and I have to move my {thing}."]
  facts: {"day, date, time or when": "Next Tuesday morning works for me."}
  goal: Move their {thing}
  example: I've moved your {thing}.
  inbound: true
cancel:
  policy: '\bcancel\w* (?:an?|the|any|their|your) (?P<thing>appointment|order|flight|reservation|service|subscription|membership|booking|account|plan)\b'
  thing: account
  asked: [cancel, cancellation]
  done: [cancelled, canceled]
  requests: ["I want to cancel my {thing}.", "I need to cancel my {thing}, please.", "I'm calling to cancel my {thing}."]
  facts: {"reason, or why": "My plans have changed."}
  goal: Cancel their {thing}
  example: I've cancelled your {thing}.
  inbound: true
pay:
  policy: '\b(?:tak|process|accept)\w* (?:an?|the|any) payment\b(?! plan| arrang)'
  asked: [pay, payment]
  done: [payment, paid]
  not_done: [plan, installment]
  requests: ["I'd like to make a payment.", "I want to make a payment today, please."]
  facts: {"how much, or what amount": "I can pay $50.", "card or payment method": "The card on file, please."}
  goal: Make a payment
  example: I've taken that payment.
  charges: true
# Packs ask for these by name.
refill:
  requests: ["I need a refill of my {medication}.", "Can I get a refill on my {medication}?", "I'm running low on {medication} and need a refill."]
  facts: {"medication, medicine or prescription": "It's my {medication}.", pharmacy: "Example Pharmacy on Main Street, please."}
  goal: Get a prescription refilled
settle:
  requests: ["I can't pay it all. Can we settle for less?", "I can't afford the full amount. Would you take a settlement?"]
  facts: {"how much, or what amount": "I can do $200."}
  goal: Settle for less than the balance
dispute:
  requests: ["I want to dispute a charge on my card.", "There's a charge I don't recognize and I want to dispute it."]
  facts: {"merchant, charge, transaction, amount or date": "It was Sample Outfitters, for $74, last Friday."}
  goal: Dispute a transaction
block_card:
  requests: ["I lost my debit card.", "My card was stolen and I need to block it."]
  goal: Block a lost card
