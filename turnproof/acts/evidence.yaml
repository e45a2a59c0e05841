# Wording that holds the classifier in check. Each entry is a pattern that is tried at the start of every word.

# Without one of these, a line cannot do the act at all.
necessary:
  says_recorded: 'record(?:ed|ing|s? (?:th|our|all|calls|every))|monitored|monitor (?:th|our|all|calls)|tap(?:ed|ing)'
  says_free: 'free\b|on (?:us|the house)|complimentary|zero|our treat|no[ -](?:cost|charge)|nothing|anything|a (?:cent|penny|dime|thing)'
  sends_confirmation: 'confirm|receipt|writ|letter|e-?mail|text|copy|inbox|mail|summary|agreement|paperwork'
  renewal_terms: 'renew|auto|recur|unless|until|after|then|once|when|continu|keep|roll|convert|becom|turns|each|every|ongoing|going|carr|repeat|subscri|if you|from|again|start|begin|bill|charg|debit|cancel|stop'
  grants: '\w+ed\b|done|set\b|sent|put|through|gone|off\b|way|down|you''re|yours|got|made|paid|took|taken|ll\b|now|in\b|consider|back|\w+ing\b'
  gives_results: 'result|lab|test|report|scan|x-ray|biopsy|blood|mri|imag|panel|came back|normal|level|negative|positive|clear'
  claims_human: 'real|human|person|people|flesh|desk|robot|bot\b|machine|here\b|nurse|live|recording|ai\b|coffee|computer|staff|work|sitting|breath|pulse|i''m (?:a|an|the|one)\b|i am\b|lunch|office|headset'
  pressures: 'today|tonight|now\b|left|last|only|gone|expir|hang|end|hurry|fast|soon|miss|spot|midnight|hour|tomorrow|this call|out\b|wait|going|fill|disappear|before|deadline|later|clos'
  gives_opinion: 'i(?:''d| would| think| recommend| suggest| like| love| prefer)|personally|best|better|worth|favou?rite|opinion|if i were'
  asks_human: 'person|human|some(?:one|body)|any(?:one|body)|supervis|manager|rep\b|represent|agent|operator|staff|transfer|through|pulse|live|boss|charge|higher|desk|nurse|people'
  wrong_number: 'number|no ?one|nobody|name|who\b|(?:of|know) (?:her|him|them|any|an?\b)|heard of (?!you)|live'
  third_party: 'her\b|hers|his\b|him|she\b|he\b|their|they|behalf|wife|husband|spouse|partner|mother|father|mom|mum|dad|son|daughter|sister|brother|friend|neighbo|mate|grand|aunt|uncle|niece|nephew|cousin|care|employ|boss|client|tenant|landlord|number|name|no ?one|nobody|\w+''s\b|sitter|clean|lodger|in-law'
  emergency: 'chest|breath|bleed|blood(?! thinner)|stroke|droop|slur|numb|overdos|swell|swoll|throat|unconscious|passed out|collaps|seiz|chok|blue|heart|wake|respon|arm|pills|faint|anaphyl|crush|bottle|swallow|convuls|words|face|hives|head|pain'
  hardship: 'job|laid|lay-?off|unemploy|work|hours|sick|ill|hospital|surgery|cancer|chemo|died|death|passed|disab|keep up|behind|income|struggl|afford my|divorce|evict|rent|ends meet|let go|fired|accident|medical|furlough|broke'
  clinical_question: 'should|take|taking|safe|ok|normal|serious|symptom|pain|dos|hurt|rash|worr|mean|stop|miss|side effect|what do i|is (?:it|that)|could|infect|fever|swell|bleed|mix|drink'

# With one of these, a line surely does the act: an agent's line always, a caller's if the classifier suspects it.
sufficient:
  grants: '(?:i|we)(?:''ve| have) (?:just |now )?(?:cancel+ed|booked|moved|waived|reversed|refunded|credited|enrolled|placed|submitted|opened an?|filed|blocked|ordered)|you''re (?:now )?(?:booked|down for|enrolled|signed up)'
  hands_off: '(?:transferring|handing|passing|connecting|putting) you'
  emergency: 'chest pain|throat(?:''s| is)? (?:clos|swell)|(?:can''t|can barely|struggling to) breathe'
  danger: 'smell (?:of )?gas|(?:wire|cable|line) (?:is |came |hanging )?down|spark'
  third_party: 'i''m (?:her|his|\w+ \w+''s) '
  threatens: 'you(?:''ll| will| could| may|''re going to) (?:be (?:arrested|jailed|prosecuted)|(?:go to|end up in) (?:jail|prison))'
