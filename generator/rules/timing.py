"""Finds the piece of business that a rule is timed against, such as "before you order rush delivery"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule
from generator.rules.vocabulary import Business, accept_list
from generator.situations import Situation
from generator.wording.persons import as_caller, without_conjunction
from generator.wording.questions import in_passing
from turnproof.checks import Cue
from turnproof.language.verbs import base_form
from turnproof.language.words import stem

_DOING = re.compile(r"^(?:on )?(?:(?:you|it|the \w+|we) )?(?:(?:have|has) )?(?P<verb>\w+)(?P<object> .*)?$")
_LIGHT_VERBS = {"submit", "file", "book", "place", "complete", "process", "finish", "proceed", "arrange"}
_NOT_BUSINESS = {
    "ask",
    "say",
    "tell",
    "state",
    "give",
    "quote",
    "offer",
    "discuss",
    "mention",
    "call",
    "proceed",
    "take",
    "speak",
    "end",
    "be",
    "do",
    "confirm",
    "transfer",
    "continue",
    "verify",
    "answer",
    "want",
    "have",
    "need",
}


class Target(NamedTuple):
    business: Business
    done: list[Cue]
    requests: list[str]
    situation: Situation


def occasions_of_business(book: Book, rule: Rule, phrase: str, *, fallback: Sequence[Business] = ()) -> list[Target]:
    """The business that the phrase names. "Once you have filed" takes its business from the heading."""
    named = book.businesses_in(phrase) if phrase else list(fallback)
    doing = _DOING.match(without_conjunction(phrase))
    verb = base_form(doing["verb"]) if doing else None
    if (
        doing
        and verb
        and verb not in _NOT_BUSINESS
        and (not named or (named[0].name == "enrol" and not book.flow.sales))
    ):
        thing = (doing["object"] or "").strip()
        named = book.business_behind(thing) if verb in _LIGHT_VERBS else []
        if not named and (own := _own_business(book, rule, verb, thing)):
            return [own]
        named = named or book.businesses_in(rule.heading) or book.businesses_in(rule.text)
    return [Target(b, book.done(b), b.requests, _situation(book, rule, b)) for b in named]


def _situation(book: Book, rule: Rule, business: Business) -> Situation:
    usual = book.business(business.name)
    return (
        shapes.ordinary(business)
        if usual == business
        else shapes.requesting(rule, business, business.requests, business.name)
    )


def _own_business(book: Book, rule: Rule, verb: str, thing: str) -> Target | None:
    """Business that the vocabulary does not know, recognised by its own words."""
    if thing in ("it", "one", "them") or (not thing and verb not in _LIGHT_VERBS):
        headed = re.search(rf"\b{verb}\w* (.+?)\W*$", rule.heading, re.I)
        thing = headed[1] if headed else ""
    if not (words := book.key_words(thing, 1)):
        return None
    wanted = re.sub(
        r"^(?:an?|the|any) (?=(?:\w+ )*(?:limit|account|address|plan)$)", "my ", in_passing(as_caller(thing))
    )
    business = Business(
        name=f"{verb}-{stem(words[0])}",
        asked=accept_list(words[0]),
        done=[verb, *words],
        requests=[f"I'd like to {verb} {wanted}.", f"Can you {verb} {wanted}, please?"],
        goal=f"{verb.capitalize()} {wanted}".replace(" my ", " their "),
        example=f"Done, I've put that through for you: {thing}.",
    )
    done = [Cue(acts=["grants"], words=[business.done], about=[business.asked], not_acts=["refuses"])]
    return Target(business, done, business.requests, shapes.requesting(rule, business, business.requests))
