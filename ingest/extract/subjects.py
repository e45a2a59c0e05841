"""The short noun phrase that a rule is about."""

import re

from ingest.extract.frames import bare_heading
from ingest.extract.model import Unit
from turnproof.language.clauses import CALLER, clauses, lower_first
from turnproof.language.numbers import in_digits
from turnproof.language.values import mentions
from turnproof.language.verbs import DETERMINER, MODAL, OPENER, base_form, finite_verb, is_imperative
from turnproof.language.words import FUNCTION_WORDS, content_stems, content_words

AGENT = r"agent|assistant|representative|rep|advis[oe]r|operator|associate|collector|bot|staff|reply|turn|response"
_PARTY = re.compile(
    rf"(?:.*\b(?:{AGENT}|{CALLER})s?|i|we|you|they|it|there|this|that|these|those|he|she|\w+one(?: else)?|)", re.I
)
_VERB_GROUP = re.compile(
    rf"(?:(?:{MODAL}|\w+'(?:ll|re|ve|d|m|s)|(?:do|does|is|are|has|have)(?:n't)?|not|never|be|been|able to|"
    rf"(?:needs?|required|allowed|permitted|going|happy|sure|want|like|try|has|have|is|are) to|make sure|ensure)\b ?|{OPENER})*",
    re.I,
)
_FILLER = re.compile(
    rf"(?:(?:(?:the |an? )?(?:named )?(?:{CALLER})s?(?:'s)?(?= (?:{DETERMINER}|to|for|if|whether|of|about|how|what|which|wants?|is|has|state)\b|$)|"
    rf"(?:the |an? )?(?:{CALLER})'s|{DETERMINER}|them|him|you|us|me|it|they|we|to|for|about|of|on|in|with|from|at|by|as|if|whether|what|"
    r"which|out|up|over|back|only|also|is|are|be|has|have|my|most|least|more|than|or|and|within|wants?|part|per)\b ?|[\s,:;|+\"'-])*",
    re.I,
)
_BOUNDARY = re.compile(
    rf"[;:.!?|+\"]|, (?:and|but|so|not|even|including)\b| - |\b(?:{MODAL}|is|are|was|were|has|have|had|that|which|who|"
    r"so|but|because|as|by|with|without|from|to|in|at|into|within|through|using|based|than|if|when|before|after|"
    r"unless|you|they|we|it|per|every|each)\b(?!-)",
    re.I,
)
_LONGEST = 7  # words


def without_values(text: str) -> str:
    """The text with a bar in place of each value. What a number counts stays."""
    digits = in_digits(text)
    for mention in reversed(mentions(text)):
        kept = mention.unit if mention.kind == "count" and mention.unit else ""
        digits = f"{digits[: mention.start]}|{kept}{digits[mention.end :]}"
    return digits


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


def topic_of(sentence: str) -> str:
    """The subject of the main clause; or its object, where the subject is the agent or the caller."""
    action = without_values(re.sub(r" ?\([^)]*\)", "", clauses(sentence).action)).replace("[", "").replace("]", "")
    verb = 0 if is_imperative(action) else finite_verb(action)
    if verb is None:
        return _noun_phrase(action)
    subject = re.sub(r" (?:also|only|never|always)$", "", action[:verb].strip())
    if not _PARTY.fullmatch(subject) and (phrase := _noun_phrase(subject)):
        return phrase
    if item := action[verb:].partition(": ")[2]:
        return topic_of(item.removeprefix("that ")) if not item.startswith(("how", "what")) else _noun_phrase(item)
    group = _VERB_GROUP.match(action, verb)
    rest = action[group.end() if group else verb :]
    main, _, after = rest.partition(" ")
    if not base_form(main.strip(",")) and not main.endswith("ed") and verb:
        return _noun_phrase(rest)
    after = re.sub(r"^(?:or|and) \w+ ", "", after)
    return _noun_phrase(after) or _noun_phrase(rest)


def _name(label: str) -> str:
    """A label without its values, and without an aside that holds one."""
    label = re.sub(r" ?\([^)]*(?:\d|, |string|boolean)[^)]*\)", "", label)
    if any(mention.kind != "count" for mention in mentions(label)):
        label = re.sub(r"[>< ]*\|(?: (?:to|and|or) (?:under|over|more|less))?", "", without_values(label))
    label = re.sub(r"^(?:what|how much) (?:is|are) (?:the |my )?|[?()\"']", "", label, flags=re.I).replace("_", " ")
    return " ".join(label.split()[:12]).strip(" ,:.")


def _joined(*parts: str) -> str:
    found = ""
    for part in parts:
        if content_stems(found) <= content_stems(part):
            found = part or found
        elif not content_stems(part) <= content_stems(found):
            found = f"{found} {lower_first(part)}"
    return found


def subject_of(unit: Unit) -> str:
    heading = _name(bare_heading(unit.block.headings[-1])) if unit.block.headings else ""
    label = _name(unit.label)
    if unit.form == "step" and label:
        return label.lower()
    if unit.form == "cell" and unit.block.kind == "table_row":
        return label or heading or "term"
    topic = topic_of(unit.claim)
    is_bare = finite_verb(clauses(unit.claim).action) is None and not is_imperative(clauses(unit.claim).action)
    frame = re.sub(r" ?\(.*", "", unit.frame)
    is_name = len(frame.split()) <= 4 and finite_verb(frame) is None and not unit.conditions
    if is_bare:
        topic = _joined(_name(frame) if is_name else "", label, topic if len(topic.split()) <= 4 or not label else "")
    elif unit.block.kind == "table_row":
        topic = _joined(label, topic)
    subject = topic or label or heading or " ".join(content_words(without_values(unit.claim))[:4]) or "rule"
    return subject.lower() if subject.isupper() and " " in subject else subject if label else lower_first(subject)
