"""The short noun phrase that a sentence is about."""

import re

from turnproof.language.clauses import CALLER, clauses, lower_first
from turnproof.language.numbers import in_digits
from turnproof.language.values import mentions
from turnproof.language.verbs import DETERMINER, MODAL, OPENER, PURE_VERBS, VERBS, base_form, finite_verb, is_imperative
from turnproof.language.words import FUNCTION_WORDS, content_words, plain, stem

AGENT = (
    r"agent|assistant|representative|rep|advis[oe]r|operator|associate|collector|servicer|bot|staff|reply|turn|response"
)
PARTY = re.compile(
    rf"(?:.*\b(?:{AGENT}|{CALLER})s?|i|we|you|they|it|there|this|that|these|those|(?:he or )?s?he|\w+one(?: else)?|)",
    re.I,
)
_VERB_GROUP = re.compile(
    rf"(?:(?:(?:is|are|has|have) to|{MODAL}|"
    r"\w+'(?:ll|re|ve|d|m|s)|(?:do|does|is|are|has|have)(?:n't)?|not|never|be|been|able to|"
    r"(?:needs?|required|allowed|permitted|going|happy|sure|want|like|try) to|at no (?:point|time)|"
    rf"(?:prohibited|forbidden) from|make sure|ensure)\b(?!') ?|{OPENER})*",
    re.I,
)
_FILLER = re.compile(
    rf"(?:(?:(?:the |an? )?(?:named )?(?:{CALLER})s?(?:'s)?(?= (?:{DETERMINER}|to|for|if|whether|of|about|how|what|"
    rf"which|wants?|is|has|state)\b|$)|(?:the |an? )?(?:{CALLER})'s|{DETERMINER}|them|him|you|us|me|it|they|we|to|for|"
    r"about|of|on|in|with|from|at|by|as|if|whether|what|which|how (?:many|much)|like|not|out|up|over|back|only|also|is|"
    r"are|be|has|have|my|most|least|more|than|or|and|within|wants?|part|per|able|fine|sure|down|off|itself|anything|"
    r"anyone|someone|nothing|neither|through|so)(?![\w'-]) ?|[\s,:;|+\"'-])*",
    re.I,
)
_BOUNDARY = re.compile(
    rf"[;:.!?|+\"]|, (?:and|but|so|not?|even|including)\b| - |\b(?:{MODAL}|is|are|was|were|has|have|had|that|which|who|"
    r"so|but|because|as|by|with|without|from|to|in|at|into|within|through|using|based|than|if|when|before|after|"
    r"unless|only|even|just|too|nor|whatever|anyone|straight|right away|the first time|you|they|we|it|I|per|every|each|"
    r"throughout|first$|\w{4,}(?<!fami)(?<!supp)(?<!mb)ly(?=,|$))\b(?![-'])",
    re.I,
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PASSIVE = re.compile(r"\b(?:be|is|are|been|being)(?: not)? (\w+ed)\b")
# What a term measures, by the verb that states it.
_MEASURES = {
    "return window": re.compile(r"(?:come back|be returned) (?:\w+ )?(?:within|for|up to) \|"),
    "coverage": re.compile(r"(?:is|are) covered for \|"),
    "time": re.compile(r"^takes? (?:\w+ ){0,2}\|"),
}
_SECOND_OBJECT = re.compile(
    r"(?<!,)(?<!\bof)(?<!or)(?<!and)(?<!\bon)(?<!ing)(?<!out)(?<!\bup)(?<!ver)(?<!der) (?:the|an?) "
)
_DANGLING = re.compile(
    r"first|last|next|fact|max|forthwith|(?:short|long|old|larg|small|fast|great|high|low)er|made|given|paid|exceeding|\w{3,}[^e]ed"
)
_NO_ADJECTIVE = frozenset({"required", "allowed", "needed", "permitted", "authenticated", "verified"})
_LONGEST = 7  # words


def without_values(text: str) -> str:
    """The text with a bar in place of each value. What a number counts stays."""
    if not mentions(text):
        return plain(text)
    digits = in_digits(text)
    for mention in reversed(mentions(text)):
        kept = mention.unit if mention.kind == "count" and mention.unit else "|"
        digits = digits[: mention.start] + kept + digits[mention.end :]
    digits = re.sub(r"\bone (time|way)\b", r"one-\1", digits)
    return re.sub(r"\b([1-9])(?:st|nd|rd|th)\b", lambda match: _ORDINALS[int(match[1]) - 1], digits)


def _tidy(phrase: str) -> str:
    words = phrase.split()[:_LONGEST]
    if len(phrase.split()) > _LONGEST and (
        cuts := [at for at, word in enumerate(words) if word[-1] == "," or word in {"and", "or", "for", "on"}]
    ):
        words = words[: cuts[-1] + 1]
    while words and (
        words[-1].lower().strip(",") in FUNCTION_WORDS or (len(words) > 1 and _DANGLING.fullmatch(words[-1]))
    ):
        words.pop()
    return " ".join(words).strip(" ,'-/")


def _without_verbs(phrase: str) -> str:
    """What a leading verb acts on, or what a later one is said of."""
    first, _, rest = phrase.partition(" ")
    if rest[:1].isupper() and first[0].isupper():
        return phrase
    if first.lower() in PURE_VERBS and not re.match(r"(?:fee|charge|rate|date|time|period|option)s?\b", rest):
        return noun_phrase(rest)
    if first.lower() in VERBS and re.match(r"(?:the|an?|up|out|for|their|your) ", rest):
        return noun_phrase(rest)
    second_object = _SECOND_OBJECT.search(phrase)
    verb = finite_verb(phrase)
    if verb and base_form(phrase[verb:].partition(" ")[0]) in PURE_VERBS:
        return phrase[:verb]
    return phrase[: (second_object.start() if second_object else None)]


def noun_phrase(text: str) -> str:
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
        phrase = _tidy(_without_verbs(phrase))
        if content_words(phrase) and not re.fullmatch(rf"(?:{CALLER})s?|yourself|\w+ly", phrase, re.I):
            return phrase
        text = text[boundary.end() :] if boundary else ""
    return ""


def _widened(noun: str, predicate: str, sentence: str) -> str:
    """One word names too little: "call" becomes "recorded call", and "order" with a limit on items "order items"."""
    counted = [mention.unit for mention in mentions(sentence) if mention.kind == "count" and mention.unit]
    if (
        counted
        and counted[0].endswith("s")
        and re.search(r"\b(?:up to|most|limited|than|ha(?:s|ve))\b", predicate)
        and stem(counted[0]) != stem(noun.lower())
    ):
        return f"{counted[0]} per {noun.lower()}"
    if measured := re.search(r"\| ([a-z]+)$", predicate):
        return f"{noun} {measured[1]}" if content_words(measured[1]) else noun
    passive = _PASSIVE.search(re.split(r" (?:that|or|and) ", predicate)[0])
    return f"{passive[1]} {lower_first(noun)}" if passive and passive[1] not in _NO_ADJECTIVE else noun


def topic_of(sentence: str) -> str:
    """The subject of the main clause; or its object, where the subject is the agent or the caller."""
    action = without_values(re.sub(r" ?\([^)]*\)", "", clauses(sentence).action)).replace("[", "").replace("]", "")
    action = re.sub(r"\b([Tt]hat|[Ii]t|[Ww]hat|[Tt]here|[Hh]ere)'s\b", r"\1 is", re.sub(r"[<>{}]", "", action))
    action = re.sub(r"\b((?:the|an?) (?:[a-z-]+ )?)\| (?=[a-z])", r"\1", action, flags=re.I)  # "the $5 fee"
    action = re.sub(rf"^[^|]*, so (?=.* (?:{MODAL}) )", "", action)  # the reason comes first, then the rule
    action = re.sub(
        r"^(?:(?:can|could|would|do|are|may|am) (?:you|I|we)|whether) |(?<=for )each ", "", action, flags=re.I
    )
    verb = 0 if is_imperative(action) else finite_verb(action.replace("|", "$"))
    if verb is None:
        return noun_phrase(action)
    subject = re.sub(r" (?:also|only|never|always)$", "", action[:verb].strip())
    if re.search(r", (?:you|we|they)$", subject) or re.match(r"[A-Z]\w+ (?:never|always) \w+s ", action):
        subject = ""
    is_company = re.fullmatch(r"[A-Z]\w+(?:[A-Z]\w+| [A-Z]\w+)", subject) and not re.search(
        r"\||\b(?:is|are|be)\b", action
    )
    is_agent = re.match(r"[A-Z][a-z]+(?<!s) (?:shall|must|should|may)(?! (?:not |never )?be\b)", action)
    if not PARTY.fullmatch(subject) and not is_company and not is_agent and (phrase := noun_phrase(subject)):
        if measure := next((name for name, cue in _MEASURES.items() if cue.search(action[verb:])), None):
            return re.sub(r"(?<=[^su])s$", "", phrase) + ("" if phrase.endswith(measure) else f" {measure}")
        return phrase if " " in phrase else _widened(phrase, action[verb:], sentence)
    if item := action[verb:].partition(": ")[2]:
        return topic_of(item.removeprefix("that ")) if not item.startswith(("how", "what")) else noun_phrase(item)
    group = _VERB_GROUP.match(action, verb)
    rest = action[group.end() if group else verb :]
    main, _, after = rest.partition(" ")
    after_modal = re.search(rf"\b(?:{MODAL}|to)(?: not| never)? $", action[: len(action) - len(rest)])
    if (
        not after_modal
        and not base_form(main.strip(","))
        and not re.fullmatch(r"\w+ed|told|given|sent|made|shown", main)
        and verb
    ):
        return noun_phrase(rest)
    after = re.sub(
        r"^(?:or|and|but not) \w+ |^(?:\w+, )*\w+ or \w+ (?=(?:an?|any|the|at) )|^the (?:one|person) to \w+ ", "", after
    )
    after = re.sub(r", [^,]+, (?=that )", " ", after)
    if (told := re.search(r"\bthat (?=the |an? |all |their |our )(.+)", after)) and len(
        after[: told.start()].split()
    ) < 4:
        return topic_of(told[1]) or noun_phrase(told[1])
    return noun_phrase(after) or noun_phrase(rest)
