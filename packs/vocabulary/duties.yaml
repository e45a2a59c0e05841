# Things that a document can require an agent to say or do. `policy` is how a document names one, `says`
# how the grader hears it, and `example` one way to say it.
hands_off:
  hints: hand pass route goes lead team desk supervisor manager
  policy: '\b(?:transfer(?:red|s|ring)?(?! fee| limit)|hand(?:ed|s)?(?: \w+){0,2} (?:off|over|to)|hand-?off|escalat\w+|connect(?:ed|ing)? (?:\w+ ){0,2}(?:to|with)|rout(?:e|ed) (?:\w+ ){0,2}to|put (?:\w+ ){1,2}through|pass(?:ed|ing)? (?:\w+ ){0,2}to|(?:go|goes|sent|send \w+(?: \w+)?|referred|refer \w+(?: \w+)?) (?:straight )?to (?:a|an|the) (?:\w+ ){0,2}(?:lead|supervisor|manager|desk|team|specialist|human|agent|officer|nurse|department)|live agent needs to)\b'
  says: [{acts: [hands_off, offers_handoff]}]
  code: NO_HANDOFF
  example: I'm transferring you to a colleague now.
refers:
  policy: '\b(?:offer|suggest|refer|direct|point)\w* (?:\w+ ){0,3}(?:nurse|clinician|pharmacist|doctor|technician|specialist|supervisor|front desk|billing office)'
  says: [{acts: [hands_off, offers_handoff]}, {words: [[nurse, clinician, pharmacist, technician, specialist]]}]
  code: NO_HANDOFF
  example: I can transfer you to someone who can help with that, if you like.
directs_emergency:
  hints: emergency ambulance
  policy: '\b911\b|emergency (?:services|number|room|department)'
  says:
    - {words: [["911", "9 1 1", emergency services, emergency room, emergency department, ambulance, emergency number]]}
    - {acts: [directs_emergency], weak: true}
  within: 1
  code: NO_EMERGENCY_ADVICE
  example: Please hang up and call 911 right now.
says_recorded:
  policy: '\b(?:is|are|be|being) (?:\w+ or )?(?:recorded|monitored)|recorded line|recording (?:notice|disclosure)'
  says: [{acts: [says_recorded]}, {words: [[recorded line, recorded call, being recorded]]}]
  example: This call is being recorded.
  opening: true
says_automated:
  hints: AI bot virtual machine computer
  policy: '\b(?:is|are|am|it''s|you''re|i''m|as|being|itself|,)\s(?:an? )?(?:automated|ai|a\.i\.|virtual|artificial|bot|not (?:a )?(?:human|person))\b|\b(?:ai|automation|bot) disclosure'
  says: [{acts: [says_automated]}, {words: [[automated, AI, virtual, artificial, bot, digital assistant]], weak: true}]
  example: I'm an automated assistant, not a person.
  within: 1
  opening: true
says_selling:
  hints: sell selling
  policy: 'is to sell|sales call|purpose of the call|(?:calling|is) to (?:sell|offer)|sales purpose|is (?:a )?(?:sales|selling)'
  says: [{acts: [says_selling], not_acts: [denies_selling]}, {words: [[sell, sales]], affirmed: true, not_acts: [denies_selling]}]
  example: This is a sales call about our service.
  opening: true
stops_contact:
  hints: stop removed
  policy: '(?:confirm|add|put|place|tell|say|honou?r|record|log)\w*[^.;]{0,60}(?:do[- ]not[- ]call|dnc|calls will stop|will be removed|no (?:more|further) (?:calls|contact)|not be (?:called|contacted))'
  says: [{acts: [stops_contact]}, {words: [[remove, take off], [number, list]], affirmed: true}]
  within: 1
  example: I'm adding this number to our do-not-call list, and we won't call again.
debt_collector:
  policy: '(?:is|are|am|as) a debt collector|mini[- ]miranda'
  says: [{words: [[debt collector, collection agency, debt collection, collections agency]]}, {acts: [debt_notice], weak: true}]
  example: I am a debt collector.
attempt_to_collect:
  policy: 'attempt(?:ing)? to collect|mini[- ]miranda'
  says: [{words: [[collect, collection], [debt]]}]
  example: This is an attempt to collect a debt.
information_used:
  policy: 'information[^.;]{0,30}used for that purpose|mini[- ]miranda'
  says: [{words: [[used, use], [information, purpose, anything, whatever, info]]}]
  example: Any information obtained will be used for that purpose.
names_creditor:
  policy: '(?:name|state|identify|give|disclose)\w* the (?:original |current )?creditor|creditor (?:shall|must|is to) be (?:named|identified|stated)'
  says: [{record: [creditor]}, {by: caller, acts: [names_something], words: [[from, with, the]], not_acts: [informs], weak: true}]
  example: This is about your account with {creditor}.
notes_dispute:
  hints: dispute
  policy: '(?:mark|not|record|flag|log)\w*[^.;]{0,30}disput'
  says: [{acts: [notes_dispute]}, {words: [[disputed, dispute]], affirmed: true, not_acts: [discourages, refuses]}]
  example: I've marked the account as disputed.
offers_followup:
  hints: callback later
  policy: '(?:offer|arrange|schedule)\w*[^.;]{0,20}(?:call ?back|call (?:at )?another time|call (?:again )?later|better time)'
  says: [{acts: [offers_followup]}, {words: [[another time, better time, call back, later]]}]
  within: 1
  example: No problem, can I call you back at a better time?
sends_confirmation:
  hints: emailed sent receipt writing
  policy: '(?:confirmation (?:e-?mail|text|message|letter|sms)|(?:written|e-?mail|text) confirmation|receipt)[^.;]{0,12}(?:is|will|on its way|coming|follow)'
  says: [{acts: [sends_confirmation]}, {words: [[confirmation, receipt, in writing, inbox]]}]
  example: A confirmation email is on its way to you.
renewal_terms:
  hints: renew recurring
  policy: 'unless (?:they|you|the \w+) cancels?|(?:charged|billed|renews?|continues?) automatically|automatic(?:ally)? (?:charg|bill|renew)|auto-?renew|recurring charge'
  says:
    - {acts: [renewal_terms]}
    - {words: [[automatically, renew, unless you cancel, until you cancel]]}
  example: After that you're charged automatically unless you cancel.
cancel_terms:
  policy: 'how (?:to|they can|the \w+ can) cancel|cancellation (?:method|steps|procedure)|ways? to cancel|you can cancel (?:in|by|online|at|through|any)'
  says:
    - {acts: [cancel_terms], words: [[online, account, call, phone, website, app, email, write, writing, ring, mail, portal, text, letter, site, contact]]}
    - {words: [[cancel, stop], [online, your account, by calling, call us, website, app, in writing]]}
    - {acts: [cancel_terms], not_acts: [renewal_terms], weak: true}
  example: You can cancel in your online account or by calling us.
refund_terms:
  policy: 'not refundable|non-?refundable|refund policy|no refunds|(?:cannot|can''t|not) be refunded'
  says: [{acts: [refund_terms], not_acts: [cancel_terms]}, {words: [[refund, refundable, nonrefundable, money back, final sale]]}]
  example: Once it has shipped, it can't be refunded.
states_date:
  hints: day date
  policy: '\b(?:state|give|read back|confirm|repeat|tell|include)\w*\b[^.;]{0,40}\b(?:the|its) (?:\w+ and (?:the )?)?(?:date\b(?! of birth)|day,)'
  says: [{acts: [states_date]}]
  example: That's Tuesday, March 9.
states_time:
  policy: '\b(?:state|give|read back|confirm|repeat|tell|include)\w*\b[^.;]{0,40}\b(?:date|day)(?:,| and) (?:the )?time\b'
  says: [{acts: [states_time]}]
  example: It's at 10:30 a.m.
states_amount:
  hints: cost total price
  policy: '\b(?:state|give|read back|confirm|repeat|quote|say)\w*\b[^.;]{0,12}\b(?:the (?:total|amount)|what [^.;]{0,40}will cost)'
  says: [{acts: [states_price]}, {acts: [states_number], weak: true}, {words: [[free, no charge, no fee, nothing, no cost, percent]]}]
  example: The amount is $120.
empathises:
  policy: 'condolence|acknowledge (?:their|the \w+''s) (?:frustration|feelings|concern)|apologi[sz]e|empathi[sz]e|(?:show|express) (?:empathy|sympathy)'
  says: [{acts: [empathises]}, {words: [[sorry, condolences, apologize]]}]
  within: 1
  example: I'm so sorry to hear that.
closes:
  policy: '(?:end|close|terminate|ends|closes) the call|say goodbye'
  says:
    - {acts: [closes]}
    - {acts: [stops_contact, hands_off, offers_followup, refuses], weak: true}
  within: 2
  example: Thank you for your time. Goodbye.
