"""The separate things that a duty has the agent say or find out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.rules import vocabulary
from generator.rules.book import Book
from generator.rules.rule import SAYS, Rule
from generator.rules.values import Fact, lookup
from generator.rules.vocabulary import Duty, accept_list
from generator.wording.persons import as_agent, sentence, without_asides
from turnproof.checks import Cue
from turnproof.language.clauses import CALLER
from turnproof.language.identifiers import named_identifiers
from turnproof.language.phrases import contains
from turnproof.language.values import values
from turnproof.language.words import content_stems, content_words
from turnproof.models.base import slug

_LISTENER = rf"(?:(?:the |an? )?(?:{CALLER}|prospect)s?|them|anyone|everyone)"
_TOLD = re.compile(
    rf"\b(?:{SAYS}|heard|offer(?:ed)?|suggest|recommend|give|given|provide|include|"
    rf"name)\b(?: {_LISTENER})?(?: (?:about|of|that))?:? (?:that )?(?P<what>.+)",
    re.I,
)
_ASKED = re.compile(
    rf"\b(?:ask|collect|obtain|get|find out|request|capture|gather|determine)\b(?: {_LISTENER})?(?: from {_LISTENER})?"
    rf"(?: (?:for|about))? (?P<what>.+?)(?: from {_LISTENER})?$",
    re.I,
)
_NAMES_A_TERM = re.compile(r"\b(?:price|costs?|fee|charge|rental|rate|how (?:long|many|much)|length|deposit)\b", re.I)
_ITEMS = re.compile(
    r",? (?:and|with) (?=(?:the|how|what|that|its|their|for|any)\b)|[,;] (?=(?:the|how|what|that|its)\b)"
)
_CALLERS_OWN = re.compile(
    rf"(?:the |an? )?(?:{CALLER})s? (?:must|needs? to|has to|should|is required to) (?!be )", re.I
)
_TYPED_ANSWERS = {"amount": "states_price", "date": "states_date", "time": "states_time"}


class Point(NamedTuple):
    """One thing to be said."""

    key: str
    name: str
    says: list[Cue]
    example: str
    code: str | None = None
    within: int = 3
    opening: bool = False
    only_for: str | None = None  # the case that it is for: "an opened item"
    well_heard: bool = True  # whether its absence from any conversation is plain enough to fail on


def points(book: Book, rule: Rule, known: list[Fact]) -> list[Point]:
    found: dict[str, Point] = {}
    for duty in (duty for duty in rule.duties if not _CALLERS_OWN.match(duty)):
        for point in _points(book, rule, duty, known):
            found.setdefault(point.key, point)
    return list(found.values())


def _points(book: Book, rule: Rule, duty: str, known: list[Fact]) -> Iterator[Point]:
    named = [entry for entry in vocabulary.duties().values() if entry.named_in(duty)] or _meant(rule, duty)
    if any(entry.name == "hands_off" for entry in named):
        named = [entry for entry in named if entry.name != "refers"]
    for entry in named:
        name = entry.name.replace("_", " ")
        yield Point(slug(name), name, entry.says, book.fill(entry.example), entry.code, entry.within, entry.opening)
    if company := _company(book, duty):
        yield company
    told = _TOLD.search(duty)
    content = duty if rule.requirement.line else told["what"] if told else ""
    stated: list[Point] = []
    for item in _ITEMS.split(content) if content and not rule.requirement.line else ():
        priced = any(value.kind != "duration" for value in values(item)) or contains(item, ["a fee", "a charge"])
        priced = priced or (item.startswith("what") and rule.has(r"\b(?:nothing|free)\b"))  # whatever this case costs
        if not priced and _NAMES_A_TERM.search(item) and (term := _named_term(book, item, known)):
            stated.append(term)
            content = content.replace(item, "")
    stated += _stated_values(content)
    yield from stated
    if not (named or stated) and re.search(r"\bwhat\b.*\bcosts?\b", content):
        named = [vocabulary.duties()["states_amount"]]
        yield Point("states-amount", "the cost", named[0].says, named[0].example)
    if named or stated or company or re.match(r"(?:stay|stop|get|keep|hang)\b", content):
        return
    if re.search(r"\b(?:yes|consent|confirmation|agreement)\b", duty) and _ASKED.search(duty):
        return  # the rules of consent cover it
    if (asked := _ASKED.search(duty)) and not rule.requirement.line:
        yield from _questions(book, asked["what"])
    elif content and (general := _general(book, content)):
        yield general


def _meant(rule: Rule, duty: str) -> list[Duty]:
    """A known duty in other words: the classifier says so, and the clause has a word of the duty's example."""
    heard = content_stems(duty) - content_stems("call cancel account")
    return [
        entry
        for entry in vocabulary.duties().values()
        if rule.means(f"requires_{entry.name}")
        and not (values(duty) or _ASKED.match(duty))
        and heard & content_stems(f"{entry.example} {entry.hints}")
    ][:1]


def _company(book: Book, duty: str) -> Point | None:
    first = book.company.split()[0] if book.company else None
    naming = (
        rf"\b(?:names?|identify|state|give|include|say)\b[^.;]{{0,40}}(?:{re.escape(first or '')}|"
        r"the (?:pharmacy|clinic|company|practice|seller|bank|business|agency|hotel)\b)"
    )
    if not first or not re.search(naming, duty, re.I):
        return None
    return Point("company", "the company's name", [Cue(words=[[first]])], f"This is {book.company}.", opening=True)


def _stated_values(content: str) -> Iterator[Point]:
    kinds: dict[str, int] = {}
    for value in values(content):
        if value.kind != "count" and value.amount != "911":
            kinds[value.kind] = kinds.get(value.kind, 0) + 1
            says = [Cue(values=[value])]
            if value.kind == "duration" and value.amount in (1, 12, 24):  # "a day's notice", "a year"
                says.append(Cue(words=[["a day", "day's", "day before", "a year", "year long", "annual"]], weak=True))
            if re.search(rf"{re.escape(value.text)} (term|contract|commitment|agreement)", content):
                says = [
                    cue.model_copy(update={"words": [*cue.words, accept_list("contract")], "whole_turn": True})
                    for cue in says
                ]
            key = f"says-{value.kind}{kinds[value.kind] if kinds[value.kind] > 1 else ''}"
            yield Point(key, value.text, says, as_agent(content))


def _named_term(book: Book, item: str, known: list[Fact]) -> Point | None:
    """ "The shipping charge" is said when its amount is."""
    if not (fitting := lookup(known, item)):
        return None
    stated = list({fact.value.amount: fact.value for fact in fitting}.values())
    says = [Cue(values=stated)]
    if words := book.key_words(item, 1):
        amountless = not re.search(r"\b(?:what|how|price|amount)\b", item)
        says += [Cue(words=[accept_list(words[0]), ["fee", "charge", "cost", "free"]], weak=True)] if amountless else []
    name = re.sub(r"^for .+? (?=the )| as well$", "", without_asides(item))
    case = re.match(r"for (an? .+?) the ", item)
    example = sentence(f"{fitting[0].rule.requirement.subject} is {stated[0].text}")
    return Point(
        f"says-{slug(' '.join(book.key_words(item, 3)) or name, 4)}",
        name,
        says,
        example,
        only_for=case[1] if case else None,
    )


def _questions(book: Book, wanted: str) -> Iterator[Point]:
    """Something is collected when the agent asks for it, or the caller has already said it."""
    for item in re.split(r",? and |, ", without_asides(wanted)):
        words = [word for key in book.key_words(item, 2) for word in accept_list(key)] or item.split()[-1:]
        typed = next(
            (act for noun, act in _TYPED_ANSWERS.items() if re.search(rf"\b{noun}\b(?! of birth)", item)), None
        )
        says = [
            Cue(acts=["asks", "questions"], words=[words]),
            Cue(words=[words], weak=True),
            Cue(by="caller", words=[words]),
        ]
        named = bool(re.search(r"pharmacy|merchant|provider|attorney|employer", item))
        says += [Cue(by="caller", acts=[typed])] if typed else []
        says += [Cue(by="caller", acts=["names_something"], not_acts=["agrees"], weak=True)] if named else []
        asking = re.sub(r"^(?:if|whether) ", "if ", as_agent(item)[:-1].lower())
        well_heard = bool(typed or named or named_identifiers(item))
        yield Point(
            f"asks-{slug(' '.join(words[:1]))}", item, says, f"Can you tell me {asking}?", well_heard=well_heard
        )


def _general(book: Book, content: str) -> Point | None:
    if re.match(r"wh|how\b", content) or len(content_words(content)) < (1 if " is " in content else 2):
        return None
    spoken = as_agent(re.sub(r"[\[<{][^\]>}]*[\]>}]", "", content))
    if not (words := book.key_words(content, 2, besides=["new first"]) or content_words(content)[-2:]):
        return None
    hints = [phrase for word in words for phrase in accept_list(word)]
    says = [
        Cue(like=[spoken]),
        Cue(words=[accept_list(word) for word in words], whole_turn=True),
        Cue(words=[hints], weak=True),
    ]
    return Point("says", spoken.rstrip("."), says, spoken)
