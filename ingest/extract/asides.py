"""Sentences that are not about calls: the document itself, the workplace, data fields, history and colour."""

import re

from ingest.extract import frames
from ingest.extract.kinds import BAN, DUTY, is_directive, is_hand_off
from ingest.extract.model import Unit
from turnproof.language.clauses import clauses, is_condition
from turnproof.language.values import values
from turnproof.language.verbs import is_imperative
from turnproof.language.words import plain


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)


_ASIDE_SECTION = _pattern(
    r"^(?:(?:revision|version|change|document) (?:history|log|control|owner\w*|review)|changelog|references|"
    r"(?:table of )?contents|acknowledg\w+|about (?:us|this)\b.*|why (?:we|this)\b.*|purpose(?: and scope)?|background|"
    r"our (?:story|mission|values)|(?:notes? )?for (?:staff|employees|managers|team leads)\b.*|"
    r"(?:staff|employee|internal) notes|training(?: and \w+)?|administration|governance|interpretation|housekeeping|"
    r"behind the scenes|did you know\W*|fun facts?|from (?:marketing|hr)|record ?keeping|quality assurance|"
    r"(?:policy )?review(?: cycle| and \w+)|around the office|oversight|enforcement|odds and ends|scope|"
    r"(?:team |staff |company )?news|kpis?|metrics)$"
)
_LEGAL_SECTION = _pattern(
    r"disclaimer|limitations? (?:of|on) liability|indemni|governing law|severab|intellectual property|"
    r"(?:entire|complete) agreement|non-?assign|definitions$|licen[sc]e grant"
)
_NAVIGATION = _pattern(
    r"^(?:proceed|go(?: on| back)?|continue|skip|return|move on|follow)(?: to| with)? (?:\w+ ){0,3}(?:step|path|"
    r"section|script)\b[^,;]{0,12}$"
)
_DOCUMENT = "policy|document|page|script|sheet|guide|protocol|schedule|standard|handbook|playbook|manual|sop|memo"
_FRONT_MATTER = _pattern(
    r"(?:(?:page |document |policy )?owner\b(?!s? (?:must|may|can|should))|author\b|version|revision|"
    r"(?:last )?(?:updated|edited|reviewed|revised|modified)|review(?:ed)? (?:annually|quarterly|date)|"
    r"(?:approved|prepared|maintained|kept|written|owned|issued|compiled|adopted|put together) by|copyright|©|"
    r"effective(?: date)?:|published|internal use|confidential\b|page \d|replaces|supersedes|"
    r"the current (?:time|date)|"
    r"\(?(?:see|click|learn more|read (?:more|our)|for (?:more|further) (?:information|details)|"
    rf"(?:check|consult|refer to) the (?:{_DOCUMENT}|wiki) for)\b|\"[\w ]+\" (?:covers|includes|means)\b|"
    r"(?:if|where|when) (?:this|these|the two)\b.{0,40}\b(?:disagree|conflict|differ))"
)
_ABOUT_ITSELF = _pattern(
    rf"\b(?:(?:this|the) (?:{_DOCUMENT}|section|agreement|branch)(?: \w+)? (?:is in place|covers|sets|describes|"
    r"explains|outlines|applies to|provides|overrides|uses|was|wins)|"
    rf"this (?:{_DOCUMENT}|bulletin)(?:, \"| (?:shall |will |must )?(?:is for|governs?|replaces|supersedes|reflects|"
    r"go(?:es)? to|means|(?:is|be) (?:reviewed|updated)))|prevails?|takes? precedence|wins (?:any|in|if|over|where)|"
    r"all rights reserved|click here|in italics|sample wording|the (?:phrasing|wording) or|desk copy|everything here|"
    r"quoted lines|printed copies)\b|, effective \w+ \d+, \d{4}$"
)
_WORKPLACE = _pattern(
    r"\b(?:timesheets?|payroll|headsets?|shift swaps?|commission is|team leads (?!can|may|must)\w+|break room|"
    r"dress code|intranet|new (?:employees|hires|starters)|onboarding|training module|disciplinary|for coaching|"
    r"(?:refresher|annual|mandatory)(?: \w+){0,3} (?:training|course)|(?:floor|staff|office) (?:kitchen|fridge)|"
    r"your (?:own )?(?:lunch|desk|mug|locker key|workstation)|recycle (?:the|this|last|any)|"
    r"call volume|handle time|busiest|"
    r"(?:recordings|transcripts|logs|records of calls) (?:are|\w+ be) (?:retained|kept|stored|archived|preserved)|"
    r"reports? to the (?:\w+ ){1,2}(?:each|every|quarterly|monthly|annually)|"
    r"(?:samples?|audits?|scores?|pulls?) (?:\w+ ){1,3}(?:calls|recordings)|"
    r"(?:comments|feedback|suggestions|corrections)\b.* to \S+@\S+)\b|^staff,"
)
_DATA_MODEL = _pattern(
    r"\b(?:attributes|fields|properties|parameters|arguments|columns)\b|^each \w+ (?:has|specifies|contains)\b|"
    r"^there are \w+ (?:\w+ )?(?:types|kinds|levels|classes|categories)|\((?:string|boolean|float|int\w*|number)\b"
)
_COLOUR = _pattern(
    r"\b(?:we (?:\w+ )?(?:want|believe|love|hope|think|know|pride|proud|strive|aim|understand|value)|that's why|"
    r"feel free|founded|since (?:19|20)\d\d|last (?:year|season)|roughly|most of our|committed to|designed to|"
    r"it(?: is|'s) (?:also )?(?:important|essential|best|a good idea)|by following|this can help|peace of mind|"
    r"thank you|rest assured|you (?:can|will) help (?:users|customers|callers)|(?:a few|some) tips|there are some|"
    r"your (?:goal|role|job) is)\b"
)
# History and statistics, which numbers do not turn into terms.
_RECORD = _pattern(
    r"\b(?:last (?:year|quarter|month|season)|(?:since|\w+ed (?:\w+ ){0,4}in) (?:19|20)\d\d|now serves?|on average|"
    r"share of|congratulations|the target for)\b|"
    r"^(?:most|many) (?:of our )?\w+s\b(?!.* (?:within|takes?) )|"
    r"^(?:today we|(?:about|nearly|roughly|around) \S+ (?:\w+ )?of)\b|"
    r"(?:half|thirds?|quarters?|percent|%) of (?:all |our )?(?:calls|callers|customers|members|households)\b|"
    r"^(?:[\w.'-]+ ){1,5}(?:was|were|took|won|grew|began|taught|built|has \w+ (?:here|with us))\b"
    r"(?!.* (?:is|are|can|may|will|gets?) )|^we \w+[^e]ed\b"
)
# What a leaflet suggests that its reader might do, or what might happen.
_ADVICE = _pattern(
    r"\b(?:be sure to|make sure (?:to|that you|you) (?:understand|read|check|ask|know|are)|be aware|keep in mind|"
    r"(?:should|to) (?:also )?(?:consider|familiari[sz]e)|may (?:also )?(?:want|wish|need) to|"
    r"(?:can|may|will) help|(?:talk|speak|check) (?:to|with) your|any questions)\b|^this (?:is because|may)\b"
)
_TIPS = _pattern(r"\btips\b|\bthings to (?:consider|keep in mind)")


def is_colour(claim: str) -> bool:
    """Whether it sells, reminisces or counts, and binds nobody."""
    parsed = clauses(claim)
    kinds = {value.kind for value in values(claim)}
    if _COLOUR.search(parsed.action):
        return not kinds & {"money", "percent", "phone"} and not re.search(r"\bmust\b", claim)
    conditional = any(not re.search(r"\d{4}", condition) for condition in parsed.conditions)
    if conditional or "money" in kinds or not _RECORD.search(claim):
        return False
    return not (is_imperative(parsed.action) or DUTY.search(claim) or BAN.search(claim))


def is_advice(unit: Unit) -> bool:
    """A tip for the customer, with no term in it."""
    if values(unit.claim) or re.search(r"\b(?:must|not (?:be )?cover\w*)\b", unit.claim):
        return False
    return bool(_TIPS.search(" ".join((*unit.block.headings[-1:], unit.frame))) or _ADVICE.search(unit.claim))


def _is_data_model(unit: Unit, claim: str) -> bool:
    if re.match(r"['\"`]?[a-z]+(?:_[a-z]+)+\b|['\"][a-z]+['\"]:", unit.quote):
        return not re.search(r"\bask\b|→", unit.quote, re.I)
    describes = _DATA_MODEL.search(unit.frame) or (
        _DATA_MODEL.search(unit.quote) and not is_imperative(clauses(claim).action)
    )
    return bool(describes and not re.search(r"\b(?:ask|collect|must|never|required)\b", f"{unit.frame} {claim}", re.I))


def is_aside(unit: Unit, claim: str) -> bool:
    action = clauses(claim).action
    if (unit.conditions or is_condition(claim) or is_directive(action)) and is_hand_off(claim):
        return False
    if any(_FRONT_MATTER.match(text) or _ABOUT_ITSELF.search(text) for text in {plain(unit.quote), claim}):
        return True
    if _WORKPLACE.search(claim) or _NAVIGATION.match(action):
        return True
    if any(_LEGAL_SECTION.search(heading) for heading in unit.block.headings[-2:]) and not values(claim):
        return True
    if any(_ASIDE_SECTION.match(frames.bare_heading(heading)) for heading in unit.block.headings[-1:]):
        to_agent = is_directive(action) and not claim.lower().startswith("staff")
        return not (to_agent and (DUTY.search(claim) or BAN.search(claim))) and "$" not in claim
    return _is_data_model(unit, claim)
