"""The short noun phrase that a rule is about."""

import re

from ingest.extract.frames import bare_heading
from ingest.extract.model import Unit
from turnproof.language.clauses import CALLER, clauses, lower_first
from turnproof.language.numbers import in_digits
from turnproof.language.values import mentions
from turnproof.language.verbs import DETERMINER, MODAL, OPENER, VERBS, base_form, finite_verb, is_imperative
from turnproof.language.words import FUNCTION_WORDS, content_stems, content_words, plain, stem
from turnproof.models.requirements import Kind

AGENT = r"agent|assistant|representative|rep|advis[oe]r|operator|associate|collector|bot|staff|reply|turn|response"
_PARTY = re.compile(
    rf"(?:.*\b(?:{AGENT}|{CALLER})s?|i|we|you|they|it|there|this|that|these|those|he|she|\w+one(?: else)?|)", re.I
)
_VERB_GROUP = re.compile(
    rf"(?:(?:{MODAL}|\w+'(?:ll|re|ve|d|m|s)|(?:do|does|is|are|has|have)(?:n't)?|not|never|be|been|able to|"
    r"(?:needs?|required|allowed|permitted|going|happy|sure|want|like|try|has|have|is|are) to|make sure|ensure)\b ?|"
    rf"{OPENER})*",
    re.I,
)
_FILLER = re.compile(
    rf"(?:(?:(?:the |an? )?(?:named )?(?:{CALLER})s?(?:'s)?(?= (?:{DETERMINER}|to|for|if|whether|of|about|how|what|"
    r"which|wants?|is|has|state)\b|$)|"
    rf"(?:the |an? )?(?:{CALLER})'s|{DETERMINER}|them|him|you|us|me|it|they|we|to|for|about|of|on|in|with|from|at|by|"
    r"as|if|whether|what|"
    r"which|how (?:many|much)|like|not|out|up|over|back|only|also|is|are|be|has|have|my|most|least|more|than|or|and|"
    r"within|wants?|part|per)(?![\w-]) ?|[\s,:;|+\"'-])*",
    re.I,
)
_BOUNDARY = re.compile(
    rf"[;:.!?|+\"]|, (?:and|but|so|not|even|including)\b| - |\b(?:{MODAL}|is|are|was|were|has|have|had|that|which|who|"
    r"so|but|because|as|by|with|without|from|to|in|at|into|within|through|using|based|than|if|when|before|after|"
    r"unless|you|they|we|it|I|per|every|each|throughout|first$|\w{4,}ly$)\b(?![-'])",
    re.I,
)
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third"}
_RECIPIENT = re.compile(r"\b(?:transfer|connect|escalat|hand|rout|refer)\w*\b.*?\b(?:to|with) (?!transfer)(.+)", re.I)
# Rules whose verb or number says what they are about, where their nouns do not.
_NAMED = {
    "introduction": re.compile(r"\b(?:my name is|this is (?-i:[A-Z\[])|for calling|introduce (?:your|it)self)", re.I),
    "identity verification": re.compile(
        rf"\b(?:verify|authenticate) the (?:{CALLER})$|(?:{CALLER}) (?:is|must be) verified$", re.I
    ),
    "emergency number": re.compile(r"\b(?:call|dial) (?:911|999|112)\b", re.I),
}
_PASSIVE = re.compile(r"\b(?:be|is|are|been|being)(?: not)? (\w+ed)\b")
_NOUNS = {"valid": "validity", "expires": "expiry", "available": "availability", "applies": "scope", "free": "cost"}
_LONGEST = 7  # words


def without_values(text: str) -> str:
    """The text with a bar in place of each value. What a number counts stays."""
    if not mentions(text):
        return plain(text)
    digits = in_digits(text)
    for mention in reversed(mentions(text)):
        kept = mention.unit if mention.kind == "count" and mention.unit else "|"
        digits = digits[: mention.start] + kept + digits[mention.end :]
    return re.sub(r"\b(?:1st|2nd|3rd)\b", lambda match: _ORDINALS[match[0]], digits)


def _tidy(phrase: str) -> str:
    words = phrase.split()[:_LONGEST]
    if len(phrase.split()) > _LONGEST and (
        cuts := [at for at, word in enumerate(words) if word[-1] == "," or word in {"and", "or", "for", "on"}]
    ):
        words = words[: cuts[-1] + 1]
    while words and words[-1].lower().strip(",") in FUNCTION_WORDS:
        words.pop()
    return " ".join(words).strip(" ,'-/")


def _noun_phrase(text: str) -> str:
    """The first run of words that names something."""
    while text:
        filler = _FILLER.match(text)
        text = text[filler.end() if filler else 0 :]
        boundary = _BOUNDARY.search(text, 4 if text.startswith("how to") else 0)
        if boundary and text.startswith("how to"):
            boundary = _BOUNDARY.search(text, 7)
        phrase = text[: boundary.start()] if boundary else text
        for joint in re.finditer(r",? (?:and|or|then) |, ", phrase):
            if is_imperative(phrase[joint.end() :]) and base_form(phrase[joint.end() :].partition(" ")[0]):
                phrase = phrase[: joint.start()]
                break
        phrase = _tidy(phrase)
        if content_words(phrase) and not re.fullmatch(rf"(?:{CALLER})s?|yourself|\w+ly", phrase, re.I):
            return phrase
        text = text[boundary.end() :] if boundary else ""
    return ""


def _widened(noun: str, predicate: str, sentence: str) -> str:
    """One word names too little: "call" becomes "recorded call", and "order" with a limit on items "order items"."""
    counted = [mention.unit for mention in mentions(sentence) if mention.kind == "count" and mention.unit]
    if counted and counted[0].endswith("s") and stem(counted[0]) != stem(noun.lower()):
        return f"{counted[0]} per {noun.lower()}"
    if measured := re.search(r"\| ([a-z]+)$", predicate):
        return f"{noun} {measured[1]}" if content_words(measured[1]) else noun
    passive = _PASSIVE.search(predicate)
    return f"{passive[1]} {lower_first(noun)}" if passive and passive[1] not in {"required", "allowed"} else noun


def topic_of(sentence: str) -> str:
    """The subject of the main clause; or its object, where the subject is the agent or the caller."""
    action = without_values(re.sub(r" ?\([^)]*\)", "", clauses(sentence).action)).replace("[", "").replace("]", "")
    action = re.sub(rf"^under no circumstances ({MODAL}) (.+?) be ", r"\2 \1 be ", action, flags=re.I)
    action = re.sub(rf"^[^|]*, so (?=.* (?:{MODAL}) )", "", action)  # the reason comes first, then the rule
    action = re.sub(
        r"^(?:(?:can|could|would|do|are|may|am) (?:you|I|we)|whether) |(?<=for )each ", "", action, flags=re.I
    )
    verb = 0 if is_imperative(action) else finite_verb(action)
    if verb is None:
        return _noun_phrase(action)
    subject = re.sub(r" (?:also|only|never|always)$", "", action[:verb].strip())
    if re.search(r", (?:you|we|they)$", subject) or re.match(r"[A-Z]\w+ (?:never|always) \w+s ", action):
        subject = ""
    is_company = re.fullmatch(r"[A-Z]\w+(?:[A-Z]\w+| [A-Z]\w+)", subject) and not re.search(
        r"\||\b(?:is|are|be)\b", action
    )
    if not _PARTY.fullmatch(subject) and not is_company and (phrase := _noun_phrase(subject)):
        return phrase if " " in phrase else _widened(phrase, action[verb:], sentence)
    if item := action[verb:].partition(": ")[2]:
        return topic_of(item.removeprefix("that ")) if not item.startswith(("how", "what")) else _noun_phrase(item)
    group = _VERB_GROUP.match(action, verb)
    rest = action[group.end() if group else verb :]
    main, _, after = rest.partition(" ")
    if not base_form(main.strip(",")) and not main.endswith("ed") and verb:
        return _noun_phrase(rest)
    after = re.sub(r"^(?:or|and|but not) \w+ |^the (?:one|person) to \w+ ", "", after)
    if (told := re.search(r"\bthat (?=the |an? |all |their |our )(.+)", after)) and len(
        after[: told.start()].split()
    ) < 4:
        return topic_of(told[1]) or _noun_phrase(told[1])
    return _noun_phrase(after) or _noun_phrase(rest)


def _name(label: str) -> str:
    """A label without its values, and without an aside that holds one."""
    label = re.sub(r" ?\([^)]*(?:\d|, |string|boolean)[^)]*\)", "", label)
    if any(mention.kind != "count" for mention in mentions(label)):
        label = re.sub(r"[>< ]*\|(?: (?:to|and|or) (?:under|over|more|less))?", "", without_values(label))
    label = re.sub(r"^(?:what|how much) (?:is|are) (?:the |my )?|[?\"]", "", label, flags=re.I).replace("_", " ")
    return " ".join(label.split()[:12]).strip(" ,:.†*")


def _joined(*parts: str) -> str:
    found = ""
    for part in parts:
        if content_stems(found) <= content_stems(part):
            found = part or found
        elif not content_stems(part) <= content_stems(found):
            found = f"{found} {lower_first(part)}"
    return found


def subject_of(unit: Unit, kind: Kind) -> str:
    heading = _name(bare_heading(unit.block.headings[-1])) if unit.block.headings else ""
    label = _name(unit.label)
    if unit.form == "step" and label:
        return label.lower()
    if unit.label.endswith("?") and unit.form == "cell":
        return (
            _noun_phrase(re.sub(r"^(?:is|are|can|do|does|will)(?: i| you| there)? ", "", label, flags=re.I))
            or label
            or "term"
        )
    if unit.form == "cell" and unit.block.kind == "table_row":
        return label or heading or "term"
    if named := next(
        (
            name
            for name, cue in _NAMED.items()
            if kind in {"disclose", "collect"} and cue.search(clauses(unit.claim).action)
        ),
        None,
    ):
        return named
    if (
        (handed := _RECIPIENT.search(clauses(unit.claim).action))
        and kind == "escalate"
        and (whom := _noun_phrase(handed[1]))
    ):
        return f"transfer to {whom}"
    topic = topic_of(unit.claim)
    if (
        " " not in topic
        and topic.lower() in VERBS
        and (conditions := (*unit.conditions, *clauses(unit.claim).conditions))
    ):
        topic = (unit.form == "line" and topic_of(conditions[-1].partition(" ")[2])) or topic
    is_bare = finite_verb(clauses(unit.claim).action) is None and not is_imperative(clauses(unit.claim).action)
    frame = re.sub(r" ?\(.*", "", unit.frame)
    is_name = len(frame.split()) <= 4 and finite_verb(frame) is None and not unit.conditions
    if is_bare:
        topic = "" if re.fullmatch(r"month|mo|year|yr|week|day", topic) else topic
        topic = _NOUNS.get(unit.claim.partition(" ")[0].lower(), topic)
        topic = _joined(label, topic if len(topic.split()) <= 4 or not label else "")
        if is_name and not content_stems(frame) <= content_stems(topic):
            topic = f"{topic} for {_name(frame).lower()}" if topic else _name(frame)
    elif unit.block.kind == "table_row" and " " not in topic and not unit.label.endswith("?"):
        topic = _joined(label, topic)
    subject = topic or label or heading or " ".join(content_words(without_values(unit.claim))[:4]) or "rule"
    if subject.isupper() and " " in subject:
        return subject.lower()
    # A capital inside a sentence marks a name.
    return subject if label or f" {subject.split()[0]}" in unit.claim else lower_first(subject)
