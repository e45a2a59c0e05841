"""A rule's main clause, apart from the clauses that say when it applies and what it must precede."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from turnproof.language.verbs import DETERMINER, MODAL, PURE_VERBS, VERBS, finite_verb, is_imperative, without_opener

CALLER = (
    r"caller|customer|user|patient|client|member|passenger|guest|person|consumer|subscriber|cardholder|debtor|prospect"
)
_CONJUNCTION = (
    r"if and only if|(?:only |even |except )?(?:if|when|after|once)|whenever|unless|until|as soon as|as long as|"
    r"provided that|in case|in the event|before|prior to|(?:any|each|every) ?time(?= (?:you|we|they|an?|the|some\w+) )"
)
_LEADING = re.compile(
    rf"(?:{_CONJUNCTION}|while|upon|where|on (?:\w+ing|an?)|for(?! (?:example|instance|more|\w+ reasons))|except for|"
    r"on (?:the|their) (?:first|second|third|fourth|final|last)|on request|following (?:an?|the|two|three)|"
    r"to(?= [a-z]+\b[^,]{0,60}, )|even with|during|effective|starting|beginning|as of|from|should (?:the|an?|you)|"
    r"in (?-i:[A-Z])\w+(?: (?-i:[A-Z])\w+)?(?=,| and| or))\b",
    re.I,
)
_TRAILING = re.compile(rf"(?<=[\s,])(?:{_CONJUNCTION}|(?:(?<=ed )|only )where(?= (?:the|an?) ))\b(?= \S)", re.I)
_ORDERING = re.compile(r"(?:before|prior to) ", re.I)
_CONNECTIVE = re.compile(
    r"(?:(?:however|otherwise|also|then|but|and|so) |(?:however|otherwise|also|then|first|next|note|remember|\w+ly|"
    r"ok(?:ay)?|great|hello|hi|in (?:addition|general|practice|other cases)|for (?:example|\w+ reasons))[,:] )+",
    re.I,
)
_ASIDE = re.compile(r"\([^()]*\)|\"[^\"]*\"|“[^”]*”|\[[^\]]*\]")
# "Ask if they have a card" and "30 days after delivery" hold no condition.
_COMPLEMENT = re.compile(
    rf"(?:\b(?:asks?|check|see|determine|confirm|verify|know|find out|decide|is|as|tell|say|state|explain|on|about|"
    rf"of|from|and)(?: them| the (?:{CALLER}))?) $",
    re.I,
)
_MEASURED = re.compile(r"\b(?:(?:minute|hour|day|week|month|year|hr)s?'?|given|looks?|comes?) $", re.I)
_REPORTED = re.compile(
    r"\b(?:say|tell|told|state|explain|inform|disclose|mention|warn|remind|promise)\b.{0,40}?(?: that |:)", re.I
)
_NEXT_CLAUSE = re.compile(r";|, (?:and|but|so|because|as|with) | but | - | — ")
_UNMARKED = re.compile(rf"(?<=\w )(?:you|we|they|it|the(?: \w+){{1,2}})(?:['’]ll| (?:{MODAL}))\b")
# A phrase with no verb of its own needs no comma: "After two misses the booking is closed".
_PHRASE = re.compile(
    r"(?:on|upon|after|following|during|until(?= then)) (?:(?:the|an?|their) )?"
    r"(?:(?!(?:you|we|they|it|is|are|has|have|that|\w+ing)\b)[\w-]+ ){1,4}?"
    rf"(?=(?:you|we|the(?: \w+){{1,2}}) (?:{MODAL}|is|are|goes|gets|ends)\b|"
    r"(?:transfer|hand|end|escalate|offer|stop|lock|tell) (?:the|them|to|an?)\b[^,]*$)",
    re.I,
)
_INSERTED = re.compile(
    rf"(?P<subject>[^,]+), (?P<clause>(?:{_CONJUNCTION}|where|on request|upon)\b.*?), (?P<rest>[^,].*)", re.I
)
_TELLS, _SENDS = "tell|remind|inform|advise|warn", "transfer|refer|route|send|direct|escalate|hand|pass"
_WHO = re.compile(
    rf"\b(?P<party>(?:(?:an?|any|every|each|the) )?"
    rf"(?:(?!(?:to|for|with|from|{_TELLS}|{_SENDS}|offer|ask|give)\b)\w+ )??"
    rf"(?:{CALLER})s?|(?:any|some)(?:one|body)(?: else)?) who ",
    re.I,
)
_AFTER_RELATIVE = re.compile(r";| - | — |, (?:and|but) (?!who)| (?:before|unless|until) ")
# The verb that ends "A caller who ...", surest first.
_OWN_SUBJECT = "".join(rf"(?<!\b{word})" for word in ("he", "she", "they", "it", "who", "or", "and", "but"))
_RESUMES = [
    re.compile(rf"{_OWN_SUBJECT}(?<!ly) (?:{verbs}) ")
    for verbs in ("shall|must|should|is to|needs to", f"{MODAL}|gets?|receives?|pays?", r"is|are|goes|go|qualif\w+")
]


class Clauses(NamedTuple):
    action: str
    conditions: tuple[str, ...] = ()
    before: str | None = None


def masked(text: str) -> str:
    """The text, at the same length, with what is in brackets or quotes blanked out."""
    return _ASIDE.sub(lambda match: "_" * len(match[0]), text)


def lower_first(text: str) -> str:
    """For use inside a sentence. Acronyms, "I" and names of two words keep their capital."""
    first, space, rest = text.partition(" ")
    if is_condition(text) or first.lower() in PURE_VERBS | {"in"}:
        return first.lower() + space + rest
    return (
        text
        if re.match(r"[A-Z][\w-]*[A-Z]|I\b|(?!The |An? )[A-Z]\w+ [A-Z][a-z]", text)
        else text[:1].lower() + text[1:]
    )


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_condition(text: str) -> bool:
    """Whether the text opens with if, when, after or the like."""
    return bool(_LEADING.match(text))


def _continues_list(hidden: str, at: int, later: int) -> bool:
    """Whether what looks like a main clause at `at` is the rest of a list, and the real one starts at `later`."""
    between = hidden[at:later]
    last = between.rstrip(", ").rpartition(", ")[2]
    if not between.endswith(", ") or re.search(r"[;:]|\b(?:shall|must|should)\b", between) or _LEADING.match(last):
        return False
    if _LEADING.match(hidden[later:]) or not re.search(r"\b(?:or|and)\b", last):
        return False
    if re.match(r"(?:[\w'-]+ ){1,4}(?:shall|must|should|is to)\b", hidden[later:]):
        return True
    return last.startswith("or ") or any(verb in VERBS for verb in re.findall(r" or (\w+)", last))


def _main_clause(sentence: str) -> int | None:
    """Where the main clause starts, in a sentence that opens with a subordinate one."""
    hidden = masked(sentence)
    if (phrase := _PHRASE.match(hidden)) and finite_verb(phrase[0]) is None:
        return phrase.end()
    breaks = [match.end() for match in re.finditer(r"(?:, | ?→ ?|: | [-–—] )(?:then )?|(?<!ntil) then ", hidden)]
    sure: list[int] = []
    weak: list[int] = []
    for at in breaks:
        piece = re.split(r", ", hidden[at:])[0]
        if re.match(r"(?:or|and|but|so|which|who|such as|including|is|are|has|was|e\.g)\b", piece):
            continue
        if is_imperative(sentence[at:]):
            plainly = without_opener(piece).partition(" ")[0].lower() in PURE_VERBS or is_imperative(piece)
            (sure if plainly else weak).append(at)
        elif _LEADING.match(piece) or finite_verb(piece) is not None:
            sure.append(at)
    if sure:
        return next((later for later in sure[1:] if _continues_list(hidden, sure[0], later)), sure[0])
    if weak:
        return weak[0]
    unmarked = _UNMARKED.search(hidden, 12)
    if unmarked and not any(at <= unmarked.start() for at in breaks):
        return unmarked.start()
    return breaks[-1] if breaks else None


def _leading(sentence: str) -> tuple[list[str], str]:
    found: list[str] = []
    while _LEADING.match(sentence) and (at := _main_clause(sentence)):
        clause = re.sub(r"(?:[\s,:→–—-]|(?<!ntil )\bthen\b)+$", "", sentence[:at])
        clause = re.sub(r"^[Tt]o ", "when you need to ", clause)
        clause = re.sub(r"^[Ss]hould ((?:the|an?) \w+|you) ", r"if \1 should ", clause)
        clause = re.sub(r"^(?:any|each|every) ?time", "whenever", clause, flags=re.I)
        found.extend([clause] if _ORDERING.match(clause) else re.split(r",? (?:and|but) (?=before )", clause))
        sentence = sentence[at:]
    return found, sentence


def _inserted(sentence: str) -> tuple[list[str], str]:
    """A condition between commas, before or after the modal: "The agent, if asked, must say so"."""
    match = _INSERTED.fullmatch(sentence)
    if match and (
        re.search(rf"\b(?:{MODAL})(?: not| never)?$", match["subject"])
        or (re.match(rf"(?:{MODAL}|is|are) ", match["rest"]) and finite_verb(match["subject"]) is None)
    ):
        return [match["clause"]], f"{match['subject']} {match['rest']}"
    return [], sentence


def _condition_end(hidden: str, start: int, end: int) -> int | None:
    """Where the main clause resumes. The "and" that closes a list of nouns is still part of the condition."""
    for stop in _NEXT_CLAUSE.finditer(hidden, start, end):
        rest = hidden[stop.end() : end]
        closes_list = stop[0] == ", and " and ", " in hidden[start : stop.start()]
        if not closes_list or is_imperative(rest) or finite_verb(f"x {rest}") is not None:
            return stop.start()
    return None


def _trailing(sentence: str) -> tuple[list[str], str]:
    hidden = masked(sentence)
    reported = _REPORTED.search(hidden)
    starts: list[int] = []
    for match in _TRAILING.finditer(hidden):
        word, earlier, later = match[0].lower(), hidden[: match.start()], hidden[match.end() :]
        if reported and match.start() >= reported.end() and not (word == "before" and re.match(r" \w+ing\b", later)):
            continue
        if not starts and re.search(r"(?:;|, and|\bbut|\bso) $", earlier) and not word.startswith("only"):
            break  # it belongs to a second main clause
        if word in {"if", "when"} and _COMPLEMENT.search(earlier) and not earlier.endswith(", and "):
            continue
        if starts and word in {"after", "before", "once"} and not earlier.endswith(", "):
            continue
        if word in {"after", "before", "prior to"} and (_MEASURED.search(earlier) or re.match(r" \d", later)):
            continue
        if word == "after" and re.match(r" (?:that|this)\b(?! \w+ (?:is|has))", later):
            continue
        if word.endswith("once") and not re.match(rf" (?:{DETERMINER}|you|they|it|we|\w+ed)\b", later):
            continue
        starts.append(match.start())
    found, action = [], sentence[: starts[0]] if starts else sentence
    for start, end in zip(starts, [*starts[1:], len(sentence)], strict=False):
        stop = _condition_end(hidden, start, end)
        found.append(re.sub(r"(?:[\s,]|\b(?:or|and)\b)+$", "", sentence[start : stop or end]))
        if stop:
            action = action.rstrip(" ,") + sentence[stop:end]
    return found, re.sub(r",? (?:and|or) $", "", action)


def _relative_end(sentence: str, start: int, at: int) -> int:
    """Where the clause ends that follows the "who" before `at`. Its party is at `start`."""
    verb = sentence[:start].strip().rpartition(" ")[2]
    ends = _RESUMES if not start else [_AFTER_RELATIVE]
    if re.fullmatch(_TELLS, verb, re.I):
        ends = [re.compile(r"(?<!says)(?<!say)(?<!asks)(?<!ask) (?:that|about) "), *ends]
    elif re.fullmatch(_SENDS, verb, re.I):
        ends = [re.compile(r" to (?:an?|the|[A-Z]\w+) (?!.* to )"), *ends]
    return next((found.start() for end in ends if (found := end.search(sentence, at))), len(sentence))


def _relative(sentence: str) -> tuple[list[str], str]:
    match = _WHO.search(sentence) if " who " in sentence else None
    if not match or re.search(r"\b(?:even|know|ask|only for)\b", sentence[: match.end("party")], re.I):
        return [], sentence
    party = re.sub(r"^(?:an?|any|every|each) ", "the ", match["party"].lower())
    party = re.sub(r"^(?:any|some)(?:one|body)$", "the caller", party).replace("anyone", "someone")
    end = _relative_end(sentence, match.start(), match.end())
    does = re.sub(r"\b(or|and) who\b", r"\1", sentence[match.end() : end]).rstrip(" ,")
    return [f"when {party} {does}"], sentence[: match.start()] + party + sentence[end:]


def sorted_out(action: str, subordinate: Iterable[str]) -> Clauses:
    """The first clause that opens with "before" is an ordering; the others are conditions."""
    found = dict.fromkeys(map(lower_first, subordinate))
    before = next((clause for clause in found if _ORDERING.match(clause)), None)
    conditions = tuple(clause for clause in found if clause != before)
    return Clauses(action, conditions, _ORDERING.sub("", before, count=1) if before else None)


@lru_cache(maxsize=50_000)
def clauses(sentence: str) -> Clauses:
    """ "If asked, say so before you book." has the action "say so", one condition, and must precede "you book"."""
    sentence = sentence.strip().rstrip(".;:!, ")
    if connective := _CONNECTIVE.match(sentence):
        sentence = sentence[connective.end() :]
    leading, rest = _leading(sentence)
    inserted, rest = _inserted(rest)
    relative, rest = _relative(rest)
    trailing, action = _trailing(rest)
    return sorted_out(action.strip(" ,"), [*leading, *inserted, *relative, *trailing])
