"""Whether a unit states something that an agent could get wrong on a call."""

import re

from ingest.extract import frames
from ingest.extract.context import is_gloss
from ingest.extract.kinds import BAN, DUTY, LIMIT, PERMISSION, is_directive, is_hand_off, kind_of
from ingest.extract.model import Unit
from ingest.extract.prose import is_fragment
from turnproof.language.clauses import CALLER, clauses, is_condition
from turnproof.language.values import values
from turnproof.language.verbs import is_imperative
from turnproof.language.words import content_words, plain


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)


_ASIDE_SECTION = _pattern(
    r"^(?:(?:revision|version|change|document) (?:history|log|control)|changelog|(?:table of )?contents|references|"
    r"acknowledg\w+|about (?:us|this)\b.*|why (?:we|this)\b.*|purpose(?: and scope)?|background|our (?:story|mission|"
    r"values)|"
    r"(?:notes? )?for (?:staff|employees|managers|team leads)\b.*|(?:staff|employee|internal) notes|"
    r"training(?: and \w+)?|administration|housekeeping|behind the scenes|did you know\W*|fun facts?|"
    r"from (?:marketing|hr|the \w+)|record ?keeping|quality assurance|document (?:owner|review)\w*|around the office)$"
)
_LEGAL_SECTION = _pattern(
    r"disclaimer|limitations? (?:of|on) liability|indemni|governing law|severab|intellectual property|"
    r"(?:entire|complete) agreement|non-?assign|definitions$|licen[sc]e grant"
)
_NAVIGATION = _pattern(
    r"^(?:proceed|go(?: on| back)?|continue|skip|return|move on|follow)(?: to| with)? (?:\w+ ){0,3}(?:step|path|"
    r"section|script)\b[^,;]{0,12}$"
)
_METADATA = _pattern(
    r"^(?:(?:page |document |policy )?owner|author|version|revision|(?:last )?(?:updated|edited|reviewed|revised|"
    r"modified)|"
    r"(?:approved|prepared|maintained|kept|written|owned|issued) by|copyright|©|effective(?: date)?:|published|"
    r"internal use|confidential\b|page \d|replaces|supersedes|the current (?:time|date))|all rights reserved|"
    r"\b(?:this|the) (?:policy|document|page|script|sheet|guide|section|protocol|schedule|agreement|branch|handbook)\b"
    r"(?: \w+)? (?:is in place|covers|sets|describes|explains|outlines|applies to|provides|overrides|uses|was|wins)\b|"
    r"^\(?(?:(?:check|consult|refer to) the (?:handbook|manual|guide|policy|wiki)|see|click|learn more|read (?:more|our)|for (?:more|further) (?:information|details))\b|\bclick here\b|"
    r"\bthis (?:standard|policy|document|page|handbook|guide|playbook|manual|sop|memo|bulletin|card|sheet)\b(?:,| "
    r"(?:is for|governs|replaces|supersedes|reflects|go(?:es)? to|means))|\b(?:prevails?|takes? precedence)\b|"
    r"\bwins (?:any|in|if|over|where)\b|^(?:if|where|when) (?:this|these|the two)\b.{0,40}\b(?:disagree|conflict|differ)|"
    r"\b(?:in italics|sample wording|the (?:phrasing|wording) or|desk copy|everything here)\b|"
    r"^\"[\w ]+\" (?:covers|includes|means)\b|"
    r"\bquoted lines\b|\bprinted copies\b|, effective \w+ \d+, \d{4}$"
)
_WORKPLACE = _pattern(
    r"\b(?:timesheets?|payroll|headsets?|shift swaps?|commission is|team leads (?!can|may|must)\w+|break room|dress code|intranet|"
    r"new (?:employees|hires|starters)|onboarding|training module|(?:refresher|annual|mandatory)(?: \w+){0,3} "
    r"(?:training|course)|(?:floor|staff|office) (?:kitchen|fridge)|your (?:lunch|desk)|recycle (?:the|this|last|any)|"
    r"(?:recordings|transcripts|logs) are (?:retained|kept|stored|archived)|(?:samples?|audits?|scores?) (?:\w+ ){1,3}calls|"
    r"(?:call volume|handle time|busiest)|(?:comments|feedback|suggestions|corrections)\b.* to \S+@\S+)\b|^staff,"
)
_DATA_MODEL = _pattern(
    r"\b(?:attributes|fields|properties|parameters|arguments|columns)\b|^each \w+ (?:has|specifies|contains)\b|"
    r"^there are \w+ (?:\w+ )?(?:types|kinds|levels|classes|categories)|\((?:string|boolean|float|int\w*|number)\b"
)
_COLOUR = _pattern(
    r"\b(?:we (?:\w+ )?(?:want|believe|love|hope|think|know|pride|strive|aim|understand|value)|that's why|feel free|"
    r"founded|since (?:19|20)\d\d|last (?:year|season)|roughly|most of our|committed to|designed to|"
    r"it(?: is|'s) (?:also )?(?:important|essential|best|a good idea)|by following|this can help|peace of mind|"
    r"thank you|rest assured|you (?:can|will) help (?:users|customers|callers)|a few tips|there are some|your (?:goal|"
    r"role|job) is)\b"
)
# History and statistics, which numbers do not turn into terms.
_RECORD = _pattern(
    r"\b(?:(?:was|were) (?:\w+ed|built|born) (?:in|by)|(?:started|began|opened|launched) (?:in (?:19|20)\d\d|with|as)|"
    r"last (?:year|quarter|month|season)|since (?:19|20)\d\d|now serves?|share of|on average|"
    r"(?:half|thirds?|quarters?|percent|%) of (?:all |our )?(?:calls|callers|customers|members|households|\w+ choose))\b|"
    r"^(?:today|most (?:of our )?\w+s|many \w+s|(?:about|nearly|roughly) \w+)\b"
)
# What a business can promise or refuse a caller.
_TERMS = _pattern(
    r"\b(?:refund|charg|bill(?:ed|ing|s)?\b|fees?\b|price|pay(?!roll)|paid|cost|cancel|renew|expir|waive|credit|"
    r"discount|"
    r"prorat|cover(?:s|ed|age)\b|deliver|ship|eligib|includ(?:ed|es)\b|valid\b|free\b|complimentary|warrant|return|"
    r"exchang|"
    r"subscri|suspend|terminat|delet|deposit|penalt|interest\b|reimburs|deduct|voucher|upgrade|limit|denied|rebook|"
    r"money back|\w+day (?:to|through)|arriv|unlimited|24/7|trial|access|recover|restor|appointment|book(?:ed|ing)\b|"
    r"priority|"
    r"appl(?:y|ies) (?:to|across)|bonus)"
)
_PLEASANTRY = _pattern(
    r"^(?:(?:ok(?:ay)?|great|sure|alright|perfect|well|so|now|and)\b[,.! ]*)*(?:$|thank(?!.* for calling \w)|pleasure|"
    r"nice to|no problem|"
    r"have a|happy|(?:good)?bye|welcome|you're welcome|sorry|i(?:'m| am) (?:sorry|happy|glad)|i (?:understand|apolog|"
    r"appreciate)|"
    r"what's going on|how (?:can|may) (?:i|we)|how are you|what can i|is there anything|anything else|one moment|let(?:'s| me| us)|"
    r"please (?:hold|listen)|(?:hello|hi)\W*$)"
)
_DISCLOSURE = _pattern(
    r"\b(?:record(?:ed|ing|s)|monitored|automated|virtual|AI|my name is|this is|on behalf of|debt|confirmation|consent|"
    r"press \d|hang up|transferr?\w*|connecting|only|can't|cannot|privacy|right to|opt out|voluntary|confidential|"
    r"you can|"
    r"please \w+|for calling|I can)\b|\[\w"
)
_REQUEST = _pattern(r"\b(?:please|need to|must)\b")


def _is_spoken_rule(line: str) -> bool:
    if (
        _PLEASANTRY.match(line)
        and not values(line)
        and not re.search(r"record|automated|my name is|this is", line, re.I)
    ):
        return False
    if line.endswith("?"):
        return len(line.split()) > 2
    signals = (_DISCLOSURE, _TERMS, DUTY, _REQUEST)
    return len(line.split()) > 2 and bool(
        values(line) or is_hand_off(line) or any(signal.search(line) for signal in signals)
    )


def _is_aside(unit: Unit, claim: str) -> bool:
    """Whether it is about the document, the workplace or a data model."""
    if is_hand_off(claim) and (unit.conditions or is_condition(claim) or is_directive(claim)):
        return False
    if _METADATA.search(plain(unit.quote)) or _METADATA.search(claim) or _WORKPLACE.search(claim):
        return True
    if _NAVIGATION.match(clauses(claim).action):
        return True
    if any(_LEGAL_SECTION.search(heading) for heading in unit.block.headings[-2:]) and not values(claim):
        return True
    to_agent = is_directive(clauses(claim).action) and (DUTY.search(claim) or BAN.search(claim))
    to_agent = to_agent and not claim.lower().startswith("staff")
    if any(_ASIDE_SECTION.match(frames.bare_heading(heading)) for heading in unit.block.headings[-1:]) and not to_agent:
        return True
    if re.match(r"['\"`]?[a-z]+(?:_[a-z]+)+\b|['\"][a-z]+['\"]:", unit.quote) and not re.search(
        r"\bask\b|→", unit.quote, re.I
    ):
        return True
    describes = _DATA_MODEL.search(unit.frame) or (
        _DATA_MODEL.search(unit.quote) and not is_imperative(clauses(claim).action)
    )
    return bool(describes and not re.search(r"\b(?:ask|collect|must|never|required)\b", f"{unit.frame} {claim}", re.I))


def _is_fragment_rule(unit: Unit, claim: str) -> bool:
    stated = values(claim)
    if any(value.kind in {"money", "percent", "phone"} for value in stated) or "→" in unit.quote:
        return True
    if (unit.trigger or re.match(r"not? \w", claim, re.I)) and len(content_words(claim)) > (unit.form != "item"):
        return True
    if unit.form == "sentence":
        # A verb that the lists lack makes a whole sentence look like a fragment.
        short = len(claim.split()) < 15 or _TERMS.search(claim)
        measured = short and any(value.kind != "date" for value in stated) and not _RECORD.search(claim)
        return bool(measured or re.match("required", claim, re.I) or BAN.search(claim))
    if stated or kind_of(unit) != "fact" or LIMIT.search(claim) or DUTY.search(claim):
        return True
    return (
        len(content_words(claim)) > 1
        and bool(_TERMS.search(claim))
        and bool(unit.text != unit.claim or unit.frame or len(claim.split()) > 3)
    )


def _is_complete(lead_in: str) -> bool:
    """Whether a lead-in is a rule without its items."""
    action = clauses(lead_in).action
    if len(lead_in.split()) < 6 or is_condition(action) or re.search(r"\b(?:following|these|below)\b", lead_in):
        return False
    return not frames.is_open(lead_in) and not is_fragment(lead_in)


def is_rule(unit: Unit) -> bool:
    claim = plain(unit.claim)
    if unit.form == "step":
        return True
    if unit.form == "line":
        return _is_spoken_rule(claim)
    if _is_aside(unit, claim) or re.match(r"no (?:problem|worries)", claim, re.I) or not content_words(unit.text):
        return False
    if unit.form == "cell":
        return True
    if unit.form == "lead_in" and not _is_complete(claim.rstrip(":")):
        return False
    if claim.endswith("?") or is_gloss(claim):
        return False
    parsed = clauses(claim)
    action, stated = parsed.action, values(claim)
    if is_fragment(claim):
        return _is_fragment_rule(unit, claim)
    priced = any(value.kind in {"money", "percent", "phone"} for value in stated)
    if _COLOUR.search(action) and not priced and not re.search(r"\bmust\b", claim):
        return False
    binds = is_imperative(action) or DUTY.search(action) or BAN.search(action)
    if _RECORD.search(claim) and not binds and not parsed.conditions and "$" not in claim:
        return False
    if len(content_words(claim)) < 2 and not stated and not parsed.conditions and not unit.conditions:
        return False
    if (
        binds
        or priced
        or unit.trigger
        or re.search(r"^(?:we |you )?only |\b(?:nowhere|no one|nobody) else", action, re.I)
    ):
        return True
    if unit.frame and frames.is_open(unit.frame):
        return True
    conditional = bool(parsed.conditions or unit.conditions or parsed.before)
    on_terms = min(len({term.lower() for term in _TERMS.findall(claim)}), 2)
    measured = any(value.kind != "count" for value in stated)
    party = re.search(rf"\b(?:we|you|your|agent|assistant|(?:{CALLER})s?)\b", claim, re.I)
    signals = (conditional, bool(stated), measured, PERMISSION.search(action), LIMIT.search(claim))
    promise = re.search(
        r"\b(?:will|we'll|we'd|automatically|not|no|covers|coverage for|non-\w+able)\b", action, re.I
    ) or (party and (on_terms or PERMISSION.search(action)))
    return on_terms + sum(map(bool, (*signals, promise, unit.form == "item"))) >= 2 or kind_of(unit) in {
        "escalate",
        "disclose",
        "collect",
    }
