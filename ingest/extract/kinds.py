"""Which of the seven kinds a rule is, from its mood, its polarity and its main verb."""

import re

from ingest.extract.model import Unit
from ingest.extract.topics import AGENT
from turnproof.language.clauses import CALLER, clauses, masked
from turnproof.language.values import values
from turnproof.language.verbs import base_form, finite_verb, is_imperative, without_opener
from turnproof.language.words import plain
from turnproof.models.requirements import Kind


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.I)


DUTY = _pattern(
    r"\b(?:must|shall|should|ought to|needs? to|ha(?:s|ve) to|(?:is|are) (?:required|expected|obliged|responsible|"
    r"to)\b|"
    r"required|requires?|mandatory|(?:is|are) needed)\b"
)
BAN = _pattern(
    r"\b(?:(?:must|shall|should|may|can|will|would|do|does)(?: also)? (?:not|never)|cannot|(?:ca|wo|do|does|should|"
    r"must)n't|"
    r"never|off limits|neither \w+ nor|no authority to|(?:must|should|shall) refrain|"
    r"(?:not|\w+n't) (?:be )?(?:allowed|permitted|possible|acceptable|able|authori[sz]ed|"
    r"accepted)|prohibited|forbidden|"
    r"under no circumstances|at no (?:point|time)|(?:be|is|are) (?:given|told|offered) no(?:thing)?)\b|"
    r"^neither .* (?:may|shall|can|should)\b|^(?:avoid|refrain|deny|decline|refuse|\w+ no\b(?! more| later))|\b(?:must|"
    r"should) (?:deny|decline|refuse|avoid)|^no(?:thing|body)? \w.* (?:may|can|should|shall|is to|gets \w+ed)\b|"
    r"\b(?:is|are) not \w+(?:ed|en) (?:over the|by|on the) (?:phone|call)"
)
PERMISSION = _pattern(r"\b(?:may|can|allowed|permitted|eligible|entitled|qualif(?:y|ies)|available (?:to|for|on|if))\b")
LIMIT = _pattern(
    r"\b(?:only|at most|at least|up to|no (?:more|later|less|fewer) than|maximum|minimum|max|limited to|exceed|unless|"
    r"until)\b"
)
_PERSON = (
    r"human|person|supervisor|manager|specialist|representative|live agent|nurse|clinician|doctor|physician|pharmacist|"
    r"lead\b|officer|unit\b|on-call|team|department|desk|staff|operator|tier \d|advis[oe]r|office|queue"
)
_HAND_OFF = _pattern(
    r"(?<!-)\bescalat(?:e|ed|ing)\b|\bhand(?:ed)?[ -]?(?:off|over)\b|\b(?:warm|cold)[ -]transfer|\btransfer is\b|"
    r"\btransferr(?:ed|ing) (?:you|now)|"
    r"\b(?:transfer\w*|connect(?:ed|ing)?|route[ds]?|refer(?! to)|referred|forward(?:ed)?|pass|direct(?:ed)?|"
    rf"put)\b.{{0,50}}?\b(?:to|with)\b.{{0,30}}?\b(?:{_PERSON})|"
    rf"\b(?:go|goes|are sent)(?: straight| directly)? to (?:the|a) (?:\w+ ){{0,2}}"
    r"(?:team|supervisor|manager|department|desk)\b|"
    rf"\btransfer (?:the (?:call|{CALLER})|them|you)\b|\b(?:offer|offered) (?:a|the|to) transfer|"
    rf"\b(?:(?:transfer|hand|pass|send|route|refer|escalate)(?:ing)? (?:the (?:call|{CALLER})|them|you)|"
    rf"(?:calls?|{CALLER})s? (?:[a-z]+ )?(?:goes|go|(?:be|is|are) (?:transferred|handed|passed|sent|routed|referred))|"
    rf"^(?:transfer|route))(?: straight| over| on)? to (?:an? |the |our )?(?:(?-i:[A-Z])|(?:\w+ )?(?:{_PERSON}))|"
    rf"\b(?:needs?|requires?) (?:the|an?) (?:\w+ )?(?:supervisor|manager)\W*$|"
    rf"\bput (?:the (?:call|{CALLER})|them) through\b|"
    rf"\b(?:get|bring in|fetch) (?:the|an?) (?:\w+ )?(?:{_PERSON})(?= on| in|\W*$)|"
    rf"\b(?:^send|be directed|be escalated) to (?:an?|the) |"
    rf"\b(?:live|human) agent (?:needs|must|handles)|\boffer the \w+ line"
)
_EMERGENCY = _pattern(r"\b(?:911|988|999|112|emergency (?:services|number|room|department))\b")
_COLLECT = _pattern(
    r"(?:ask|collect|obtain|request|verify|authenticate|gather|capture|record|get|find out|determine|identify|"
    r"validate|inquire|prompt|establish|take down|"
    r"take (?:their|the \w+'s)|check (?:if|whether|that|the)|have the \w+ \w+|"
    r"confirms?(?! (?:to|that the number|.*\b(?:is going|has been|will))))\b"
)
_DISCLOSE = _pattern(
    r"(?:spell out|come up|go over|"
    r"say|tell|told|state|inform|disclose|explain|mention|read|advise|notify|warn|remind|announce|name|introduce|"
    r"quote|recap|summari[sz]e|present|list|describe|instruct|provide|give|recommend|cover|let .* know|confirm|"
    r"identify (?:your|it|them)sel|repeat|answers?|review|correct|share|communicate|outline|clarify|admit|"
    r"be (?:honest|clear|upfront|open) (?:that|about)|make (?:it )?clear|point out)\b"
)
_MANNER = _pattern(
    r"\b(?:tone|polite\w*|courte\w+|friendly|empath\w+|professional\w*|concise\w*|warm\w*|calm\w*|respectful\w*|"
    r"patiently|acknowledge|apologi[sz]e|slowly|greet\w*|listen|jargon|brief|thank)\b"
)
_BEFORE_VERB = _pattern(
    r"(?:.*?\b(?:must|shall|should|will|needs? to|ha(?:s|ve) to|(?:required|expected|is|"
    r"are) to) )?(?:(?:also )?have (?=told|\w+ed))?"
)
_WINDUP = _pattern(r"^(?:(?:make|be) sure (?:to|you) |(?:start|begin|open|end|finish|close)(?: \w+ call)? by )")
# "Ask them to restart the phone" gives an instruction and collects nothing.
_INSTRUCTS = _pattern(
    rf"ask (?:the )?(?:{CALLER}|them) to (?!provide|give|confirm|state|spell|choose|select|verify|describe|repeat|read|"
    r"list|share|say|tell|specify|identify|explain|check|name|pick|approve|agree)"
)
# A procedure told in the passive, "the notice is read on every call", is a duty.
_ROUTINE = _pattern(
    r"\b(?:is|are) (?:always )?(?:(?P<told>read|told|disclosed|stated|informed|reminded)|asked|collected|"
    r"\w+ed by (?:confirming|asking|verifying))\b"
)
_OPENING = _pattern(
    r"(?:[\w']+ )?(?:first (?:reply|words|turn|message|sentence)|greeting|opening(?: line)?)\b.{0,30}?"
    r"\b(?:name|say|include|state|identif)"
)
_LATER_BAN = _pattern(
    r"(?:, (?:so|and|but)|:) (?:never|don't|do not) | and (?:you )?(?:must|should|shall)(?: not|n't) |"
    r"\b(?:nowhere|no one|nobody) else\b"
)
_IS_TOLD = _pattern(r"be (?:told|informed|given|disclosed|stated|read|advised|named|mentioned|explained|warned)|hear\b")
_AGENT_SUBJECT = _pattern(rf"\b(?:{AGENT})s?\b")


def is_hand_off(text: str) -> bool:
    return bool(_HAND_OFF.search(text))


def is_directive(action: str) -> bool:
    """Whether the clause tells the agent what to do."""
    verb = finite_verb(action)
    subject = action[:verb] if verb else ""
    return is_imperative(action) or bool(
        _AGENT_SUBJECT.search(subject) or (subject.strip().lower() in {"you", "it"} and DUTY.search(action))
    )


def _by_verb(action: str) -> Kind | None:
    """The kind of the first verb that asks or tells. "Greet them and ask their name" asks."""
    if re.search(r"\bone (?:\w+ )?(?:at a time|per (?:turn|reply|message))", action):
        return None
    for part in re.split(r",? (?:and|then) |, |; ", action.partition(": ")[0]):
        duty = None if is_imperative(part) else _BEFORE_VERB.match(part)
        verb = re.sub(_WINDUP, "", without_opener(part[duty.end() if duty else 0 :]))
        first, space, rest = verb.partition(" ")
        verb = (base_form(first) or first) + space + rest if "by " + verb in part else verb
        if _INSTRUCTS.match(verb):
            return "disclose"
        if re.match(r"identify \w+sel", verb, re.I):
            return "disclose"
        if _COLLECT.match(verb) or re.match(r"be (?:verified|asked|authenticated|collected|obtained|confirmed)", verb):
            return "collect"
        if _DISCLOSE.match(verb) or _IS_TOLD.match(verb):
            return "disclose"
    return None


def _of_line(line: str) -> Kind:
    if _HAND_OFF.search(line) and not re.search(r"\bpress\b", line):
        return "escalate"
    asks = line.endswith("?") or re.search(
        r"\b(?:please (?:tell|give|provide|confirm|state|spell|say)|I(?: just|'ll)? need (?:your|to verify))\b",
        line,
        re.I,
    )
    return "collect" if asks else "disclose"


def _of_directive(action: str, main: str, conditional: bool) -> Kind:
    if re.search(r"\b(?:may|can)\b", main) or re.match(r"only\b", main, re.I):
        return "condition"
    kind = _by_verb(action)
    if _MANNER.search(main) and kind != "collect" and not _by_verb(main) and "introduc" not in action:
        return "conduct"
    if kind == "disclose" and re.search(r"\b(?:mention|share|give|provide|offer) only\b", action):
        return "forbid"
    if kind:
        return kind
    if _MANNER.search(action):
        return "conduct"
    return "condition" if conditional or LIMIT.search(action) else "conduct"


def _main(action: str) -> str:
    """The action up to its second clause. An "and" before the verb only joins two subjects."""
    verb = 0 if is_imperative(action) else finite_verb(action) or 0
    ends = re.finditer(r";|,? (?:and|but|because|so|that|whether|which|if) |: | - ", action)
    return action[: next((end.start() for end in ends if end[0] != " and " or end.start() > verb), None)]


def kind_of(unit: Unit, *, to_customers: bool = False) -> Kind:
    """`to_customers` says that "you" and the imperative address the customer, as in terms of service."""
    claim = plain(unit.claim)
    if unit.form == "line":
        return _of_line(claim)
    parsed = clauses(claim)
    action = masked(parsed.action)
    main = _main(action)
    conditional = bool(parsed.conditions or unit.conditions)
    gated = any(re.match(r"only|unless|until|if and only", condition) for condition in parsed.conditions)
    directive = is_directive(parsed.action) and not to_customers
    if unit.form == "cell" and not _HAND_OFF.search(claim):
        return "fact"
    if re.match(r"(?:tell|say|state|explain|inform|warn|remind|mention|disclose)\b[^,]*(?::| that )", action, re.I):
        return "disclose"  # what is to be said may itself speak of a ban or a transfer
    if re.search(_LATER_BAN, action) and not directive:
        return "forbid"
    if BAN.search(main) and not re.search(r"\bno more than\b|not exceed", main):
        states_terms = re.search(r"\b(?:will not|won't|do not|don't|does not|doesn't)\b", main) and not directive
        if "cannot" in main and _HAND_OFF.search(action[len(main) :]):
            return "escalate"
        return "fact" if states_terms else "forbid"
    if _HAND_OFF.search(parsed.action) or (_EMERGENCY.search(action) and conditional):
        return "disclose" if not _HAND_OFF.search(parsed.action) else "escalate"
    if _OPENING.match(action):
        return "disclose"
    if directive and not (gated and PERMISSION.search(main)):
        return _of_directive(action, main, conditional)
    if unit.trigger and (verb := finite_verb(action)) and re.match(r"(?:answers|says|explains|tells)", action[verb:]):
        return "disclose"
    if re.search(r"\b(?:verified|authenticated)$", action) and re.search(
        r"\b(?:giv|provid|stat)\w+", " ".join(parsed.conditions)
    ):
        return "collect"
    if not to_customers and (routine := _ROUTINE.search(action)):
        return "disclose" if routine["told"] else "collect"
    if DUTY.search(action):
        if re.search(
            rf"\b(?:{CALLER})s? (?:must|needs? to|should|ha(?:s|ve) to) (?:\w+ )?(?:provide|give|state|confirm|"
            r"supply)\b",
            action,
            re.I,
        ):
            return "collect"
        return "condition" if to_customers else _by_verb(action) or "condition"
    if finite_verb(action) is None and (framed := _of_frame(unit)):
        return framed
    if not to_customers and re.match(r"you (?:may|can) ", action, re.I):
        return "condition"
    if gated or (
        PERMISSION.search(action) and (conditional or LIMIT.search(action) or re.search(r"\bnot\b|\bwithout\b", action))
    ):
        return "condition"
    return (
        "condition"
        if re.match(r"(?:we |you )?only\b", action, re.I) or (conditional and not values(claim) and "refund" in action)
        else "fact"
    )


def _of_frame(unit: Unit) -> Kind | None:
    """A bare item is of the kind that its lead-in or heading announces."""
    frame = unit.frame or "".join(unit.block.headings[-1:])
    if re.search(r"prohibit|forbidden|banned|\bnever\b|do not|don'ts|not allowed|\bavoid", frame, re.I):
        return "forbid"
    if re.search(r"escalat|hand-?off|\btransfer (?:to|when|if|trigger|reason)", frame, re.I):
        return "escalate"
    if values(unit.claim):
        return None
    if re.search(r"disclos", frame, re.I):
        return "disclose"
    if re.search(r"\b(?:collect|verif|identifiers|required (?:information|fields|details)|ask)", frame, re.I):
        return "collect"
    return None
