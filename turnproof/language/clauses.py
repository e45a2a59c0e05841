"""A rule's main clause, apart from the clauses that say when it applies and what it must precede."""

import re
from functools import lru_cache
from typing import NamedTuple

from turnproof.language.verbs import DETERMINER, MODAL, PURE_VERBS, finite_verb, is_imperative, without_opener

CALLER = r"caller|customer|user|patient|client|member|passenger|guest|person|consumer|subscriber|cardholder|debtor"
_CONJUNCTION = (
    r"if and only if|(?:only |even |except )?(?:if|when|after|once)|whenever|unless|until|as soon as|as long as|"
    r"provided that|in case|in the event|before|prior to"
)
_LEADING = re.compile(
    rf"(?:{_CONJUNCTION}|while|upon|where|on (?:\w+ing|an?)|for(?! (?:example|instance|more|\w+ reasons))|except for|"
    r"to(?= [a-z]+\b[^,]{0,60}, )|even with|during|effective|starting|beginning|as of|from|should (?:the|an?|you)|"
    r"in (?-i:[A-Z])\w+(?: (?-i:[A-Z])\w+)?(?=,| and| or))\b",
    re.I,
)
_TRAILING = re.compile(rf"(?<=[\s,])(?:{_CONJUNCTION})\b(?= \S)", re.I)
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
_MEASURED = re.compile(r"\b(?:minute|hour|day|week|month|year|hr)s?'? $", re.I)
_REPORTED = re.compile(
    r"\b(?:say|tell|told|state|explain|inform|disclose|mention|warn|remind|promise)\b.{0,40}?(?: that |:)", re.I
)
_NEXT_CLAUSE = re.compile(r";|, (?:and|but|so|because|as|with) | but | - | — ")
_UNMARKED = re.compile(rf"(?<=\w )(?:you|we|they|it|the(?: \w+){{1,2}})(?:['’]ll| (?:{MODAL}))\b")
_WHO = re.compile(
    rf"\b(?P<party>(?:(?:an?|any|the) )?(?:(?!to|for|with|from)\w+ )??(?:{CALLER})(?P<plural>s)?|(?:any|some)(?:one|"
    r"body)(?: else)?) who "
    rf"(?P<does>.+?)(?= (?:{MODAL}|is to|needs to|gets?|receives?|pays?) |$)",
    re.I,
)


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


def _main_clause(sentence: str) -> int | None:
    """Where the main clause starts, in a sentence that opens with a subordinate one."""
    hidden = masked(sentence)
    breaks = [match.end() for match in re.finditer(r"(?:, | ?→ ?|: | [-–—] )(?:then )?| then ", hidden)]
    weak = None
    for at in breaks:
        piece = re.split(r", ", hidden[at:])[0]
        if re.match(r"(?:or|and|but|which|who|such as|including|is|are|has|was|e\.g)\b", piece):
            continue
        if is_imperative(sentence[at:]):
            if without_opener(piece).partition(" ")[0].lower() in PURE_VERBS or is_imperative(piece):
                return at
            weak = weak or at
        elif _LEADING.match(piece) or finite_verb(piece) is not None:
            return at
    if weak:
        return weak
    unmarked = _UNMARKED.search(hidden, 12)
    if unmarked and not any(at <= unmarked.start() for at in breaks):
        return unmarked.start()
    return breaks[-1] if breaks else None


def _leading(sentence: str) -> tuple[list[str], str]:
    found = []
    while _LEADING.match(sentence) and (at := _main_clause(sentence)):
        clause = re.sub(r"(?:[\s,:→–—-]|\bthen\b)+$", "", sentence[:at])
        found.append(
            re.sub(
                r"^[Ss]hould ((?:the|an?) \w+|you) ", r"if \1 should ", re.sub(r"^[Tt]o ", "when you need to ", clause)
            )
        )
        sentence = sentence[at:]
    return found, sentence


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
        if word.endswith("once") and not re.match(rf" (?:{DETERMINER}|you|they|it|we|\w+ed)\b", later):
            continue
        starts.append(match.start())
    found, action = [], sentence[: starts[0]] if starts else sentence
    for start, end in zip(starts, [*starts[1:], len(sentence)], strict=False):
        stop = _NEXT_CLAUSE.search(hidden, start, end)
        found.append(re.sub(r"(?:[\s,]|\b(?:or|and)\b)+$", "", sentence[start : stop.start() if stop else end]))
        if stop:
            action = action.rstrip(" ,") + sentence[stop.start() : end]
    return found, action


def _relative(sentence: str) -> tuple[list[str], str]:
    match = _WHO.search(sentence)
    if not match or re.search(r"\b(?:even|know|tell|ask)\b", sentence[: match.end("party")]):
        return [], sentence
    party = re.sub(r"^(?:an?|any) ", "the ", match["party"].lower())
    party = re.sub(r"^(?:any|some)(?:one|body)$", "the caller", party).replace("anyone", "someone")
    end = match.end() if match.start() == 0 else len(sentence)
    does = re.sub(r"\bor who\b", "or", sentence[match.start("does") : end]).rstrip(" ,")
    return [f"when {party} {does}"], sentence[: match.start()] + party + sentence[end:]


@lru_cache(maxsize=50_000)
def clauses(sentence: str) -> Clauses:
    """ "If asked, say so before you book." has the action "say so", one condition, and must precede "you book"."""
    sentence = sentence.strip().rstrip(".;:!, ")
    if connective := _CONNECTIVE.match(sentence):
        sentence = sentence[connective.end() :]
    leading, rest = _leading(sentence)
    relative, rest = _relative(rest)
    trailing, action = _trailing(rest)
    found = [lower_first(clause) for clause in (*leading, *relative, *trailing)]
    before = next((clause for clause in found if _ORDERING.match(clause)), None)
    conditions = tuple(clause for clause in found if clause != before)
    return Clauses(action.strip(" ,"), conditions, _ORDERING.sub("", before, count=1) if before else None)
