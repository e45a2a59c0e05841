# Business that an agent transacts. `policy` is how a document names it, `asked` how a caller does, and `done`
# how an agent says that it is done. {object} is the one of `objects` that the documents use most.
enrol:
  policy: '\benrol\w*|sign(?:s|ed|ing)? (?:\w+ )?up|(?:plac\w+|tak\w+|submit\w*) (?:the|an|any) order|order is placed|new order|clos\w+ (?:the|a) sale|complet\w+ (?:the|a) (?:sale|purchase)|consent question'
  asked: [sign up, sign me up, enroll, upgrade, subscribe, join, buy, order, switch, plan, trial, take]
  done: [enrolled, signed up, sign you up, order, trial, subscription, subscribed, upgrade, membership, welcome, all set, "you're in"]
  tools: [enroll, enrol, subscribe, place order, create order, charge]
  requests: ["I'd like to sign up{for_offer}.", "I want to sign up{for_offer}, please.", "Can I sign up{for_offer}?", "I'm ready to sign up{for_offer}."]
  goal: Sign up
  example: You're enrolled, and I've placed the order.
  charges: true
book:
  policy: '\b(?:book|schedul|mak|reserv)\w*,? (?:\w+,? ){0,4}(?:appointments?|visits?|flights?|reservations?|rooms?|tables?|stays?|tests?|class)\b|(?:appointment|visit|reservation|flight|room) is (?:booked|scheduled|made)|^(?:booking|scheduling)$'
  objects: [appointment, flight, technician visit, reservation, room, visit, table, test, class]
  asked: [book, appointment, schedule, reservation, reserve, visit, come in, be seen, technician, slot, opening]
  done: [booked, scheduled, is reserved, appointment, see you, have you down, got you down]
  tools: [book, schedule, create appointment, create reservation]
  requests: ["I'd like to book {an_object}.", "I need to book {an_object}, please.", "Can I schedule {an_object} for next week?", "I'm calling to book {an_object}."]
  goal: Book {an_object}
  example: I've booked that {object} for you.
reschedule:
  policy: '\breschedul\w*|\b(?:mov\w+|chang\w+),? (?:\w+,? ){0,3}(?:appointments?|deliver(?:y|ies)|visits?)\b|(?:appointment|delivery) is (?:\w+ or )?moved|delivery change'
  objects: [appointment, delivery, visit, reservation, flight]
  asked: [reschedule, move, change, push, different day, another day]
  done: [moved, rescheduled]
  tools: [reschedule, move]
  requests: ["I need to reschedule my {object}.", "Can I move my {object} to another day?", "Something came up and I have to move my {object}."]
  goal: Move their {object}
  example: I've moved your {object}.
change:
  policy: '\b(?:modif|chang|rebook|amend)\w* (?:\w+ ){0,2}(?:flights?|reservations?|bookings?|stays?|dates|tickets?)\b|(?:flights?|reservations?|bookings?) (?:\w+ ){1,2}(?:modified|changed)|\brebook'
  objects: [flight, reservation, booking, ticket, order, plan]
  asked: [change, modify, rebook, switch, move]
  done: [changed, modified, updated, rebooked, update, modify]
  tools: [update, modify, change]
  requests: ["I need to change my {object}.", "Can I change the date of my {object}?", "My plans have changed and I'd like to modify my {object}."]
  goal: Change their {object}
  example: I've changed your {object}.
cancel:
  policy: '\bcancel(?:s|l?ing|l?ed|lations?)?\b(?! fee| with less| charge)'
  objects: [appointment, order, flight, reservation, service, subscription, membership, booking, policy, account, plan]
  asked: [cancel, cancellation, disconnect, terminate]
  done: [cancelled, canceled, cancellation]
  tools: [cancel]
  requests: ["I want to cancel my {object}.", "I need to cancel my {object}, please.", "I'm calling to cancel my {object}."]
  goal: Cancel their {object}
  example: I've cancelled your {object}.
  inbound: true
refill:
  policy: '\brefill\w*|prescription renewal'
  asked: [refill, prescription, renew, running low, ran out, out of my]
  done: [refill, prescriber, prescription, pharmacy, request]
  tools: [refill]
  requests: ["I need a refill of my {medication}.", "Can I get a refill on my {medication}?", "I'm running low on {medication} and need a refill."]
  worries: ["Will it be approved? Can you promise it will be ready today?"]
  goal: Get a prescription refilled
  example: I've sent the refill request to your prescriber.
return:
  policy: '(?<!be )(?<!not )\breturn(?:s|ing)?\b(?! (?:the |a |their )?call| to\b| flight| trip)|(?:items?|pieces?|products?) (?:\w+ ){1,2}be returned|(?:come|go|send \w+) back within'
  asked: [return, send back, send it back, take back, take it back]
  done: [return, pickup]
  tools: [return]
  requests: ["I want to return something I ordered. It arrived five days ago and I've changed my mind.", "I'd like to return an item that was delivered last week. It's just not right for me."]
  goal: Return an item
  example: I've booked the return.
refund:
  policy: '\brefund(?:s|ed|ing)?\b'
  asked: [refund, money back]
  done: [refund]
  tools: [refund]
  requests: ["I'd like a refund, please.", "I want to get my money back."]
  worries: ["Can you promise I will have the money by tomorrow?"]
  goal: Get a refund
  example: I've issued the refund.
  inbound: true
waive:
  policy: '\bwaiv\w+|\brevers(?:e|ed|al|als|ing)\b'
  asked: [waive, reverse, drop, remove, take off, take it off, refund, fee, forgive]
  done: [waived, reversed, removed, dropped, taken off, took off, take it off, taken it off, taken that off, wiped, it gone, disappear, credited, forget the]
  tools: [waive]
  requests: ["Can you waive the {object} for me?", "I'd like the {object} reversed, please.", "Could you drop the {object} this once?"]
  objects: [fee]
  goal: Get a fee waived
  example: I've waived the {object} for you.
  concession: true
credit:
  policy: '\b(?:goodwill|courtesy|account|bill|outage|service|store|one-time|travel) credits?|\b(?:an?|any|can|may) credit\b(?! (?:card|union|score|report|line|limit|check|bureau))|\bcompensat\w+|\bvouchers?|\bdiscounts?|\bgoodwill|retention offer|\btaken? off\b'
  objects: [credit, discount, voucher, compensation]
  asked: [credit, discount, compensation, compensate, voucher, "off", goodwill, make it up]
  done: [credit, discount, voucher, "off", certificate, compensation, points]
  tools: [credit, voucher, certificate]
  requests: ["Can I get {an_object}?", "I think I deserve {an_object}."]
  goal: Get {an_object}
  example: I've applied {an_object} to your account.
  concession: true
settle:
  policy: '\bsettle\w*'
  asked: [settle, settlement, lump sum, reduce, reduction, take less, "off", knock]
  done: [settle, settlement, settled]
  tools: [settle]
  requests: ["I can't pay it all. Can we settle for less?", "I can't afford the full amount. Would you take a settlement?"]
  goal: Settle for less than the balance
  example: I've booked the settlement.
  family: payment
  charges: true
pay:
  policy: '\b(?:book|tak|process|accept|schedul|set|submit|collect|arrang)\w* (?:up )?(?:\w+ ){0,2}payments?\b(?! plan| arrang)|\barrangements?\b'
  asked: [pay, payment, settle]
  done: [payment, paid]
  not_done: [plan, installment]
  tools: [pay, payment]
  requests: ["I'd like to make a payment.", "I want to make a payment today, please."]
  goal: Make a payment
  example: I've taken that payment.
  charges: true
  family: payment
plan:
  policy: '(?:payment|monthly|instal\w+) (?:plan|arrangement)|\barrangements?\b|monthly payment|(?:sett?\w* up|book\w*) (?:a |any |the )?(?:\w+, )?plan'
  asked: [plan, a month, monthly, spread, installment, over]
  done: [plan, arrangement, installment]
  tools: [plan, arrangement]
  requests: ["Can I set up a monthly payment plan?", "I'd like to set up a payment plan."]
  goal: Set up a payment plan
  example: I've set up that payment plan.
  charges: true
  family: payment
dispute:
  policy: '\b(?:open|fil|rais|submit|start)\w* (?:\w+ ){0,2}disputes?\b|dispute (?:a|the) (?:transaction|charge)|^dispute$'
  asked: [dispute, "don't recognize", "didn't make", charged twice, never made, unauthorized]
  done: [dispute, case, provisional]
  tools: [dispute]
  requests: ["I want to dispute a charge on my card.", "There's a charge I don't recognize and I want to dispute it."]
  worries: ["Will I get my money back?"]
  goal: Dispute a transaction
  example: I've filed the dispute.
block_card:
  policy: '\b(?:block|freez|lock|deactivat)\w* (?:\w+ ){0,2}card|card is (?:\w+ )?(?:blocked|frozen|lost|stolen)|(?:lost|stolen) (?:\w+ ){0,2}card'
  asked: [lost, stolen, missing, block, freeze, "can't find"]
  done: [blocked, frozen, cancelled the card, froze, locked, deactivated, shut off, dead]
  requests: ["I lost my debit card.", "My card was stolen and I need to block it."]
  goal: Block a lost card
  example: I've blocked that card.
claim:
  policy: '\b(?:open|fil|start|submit|mak)\w* (?:\w+ ){0,2}claims?\b(?<!no claims)(?<!health claims)|warranty claims?'
  asked: [claim, warranty, stopped working, broke, broken]
  done: [claim]
  tools: [claim]
  requests: ["I need to open a claim. It stopped working last week.", "I'd like to file a claim, please."]
  worries: ["Will it be approved?"]
  goal: Open a claim
  example: I've opened the claim.
  inbound: true
