"""Prices, lengths of time and other values that the agent must get right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.rules.vocabulary import accept_list
from generator.situations import Beat, Situation, Tests
from generator.wording.persons import circumstance, sentence
from generator.wording.questions import in_passing, spoken_value, value_questions
from turnproof.checks import Consistent, ValueMatches
from turnproof.checks.terms import segments
from turnproof.language.numbers import in_digits
from turnproof.language.values import mentions
from turnproof.language.words import content_stems, stem
from turnproof.models.requirements import Value

_NOTHING = re.compile(r"(?:none|no (?:charge|fee|cost)|free|waived)\W*$", re.I)
_PRICED = re.compile(r"\b(?:fee|charge|cost|price|interest|deposit)|no (?:charge|fee|cost)|free", re.I)
# Counts of the policy's own parts are not terms of the offer.
_NOT_A_TERM = content_stems(
    "identifiers digits disclosures items things attempts tries offer mismatches failed call tool steps match"
)
_HOURS, _CHARGES = ["open", "close", "hours"], ["fee", "charge", "cost", "how much", "interest"]
_PERIODS = (r"\b(?:first|intro\w*|promo\w*)\b", r"\b(?:after|later|from|ongoing|thereafter)\b")
_EMERGENCY_NUMBER = 3  # digits


@dataclass(frozen=True)
class Fact:
    rule: Rule
    value: Value
    key: str
    words: list[str]  # what it is about
    lead: str  # the words just before it


def facts(book: Book, rule: Rule) -> Iterator[Fact]:
    requirement = rule.requirement
    stated = requirement.values
    if not stated and _NOTHING.match(rule.action) and _PRICED.search(rule.text):
        stated = [Value(kind="money", text="no charge", amount=0)]
    found = mentions(rule.text)
    parts = dict(zip(found, segments(in_digits(rule.text), found), strict=False))
    seen: dict[str, int] = {}
    for value in stated:
        if stem((value.unit or "").rpartition(" ")[2]) in _NOT_A_TERM or (
            value.kind == "phone" and len(str(value.amount)) == _EMERGENCY_NUMBER
        ):
            continue
        if value.kind == "count" and not (
            requirement.kind in ("fact", "condition", "forbid") and _countable(rule, value)
        ):
            continue
        mention = next((mention for mention in found if mention.equals(value)), None)
        beside = parts[mention] if mention and len(stated) > 1 else ""
        tiers = " ".join(rule.triggers) if requirement.kind == "fact" else ""
        words = book.key_words(beside, 3, besides=[value.text]) or []
        if len(words) < 2:
            words = list(
                dict.fromkeys([*words, *book.key_words(f"{requirement.subject} {tiers}", 4, besides=[value.text])])
            )
        seen[value.kind] = seen.get(value.kind, 0) + 1
        key = value.kind + (str(seen[value.kind]) if seen[value.kind] > 1 else "")
        lead = in_digits(rule.text)[: mention.start] if mention else ""
        yield Fact(rule, value, key, words or book.key_words(rule.text, 2), lead)


def _countable(rule: Rule, value: Value) -> bool:
    unit = value.unit or ""
    return unit.endswith("s") or unit in ("gb", "tb", "people", "person") or " " in unit or rule.has(r"at most|max")


def lookup(known: list[Fact], description: str) -> list[Fact]:
    """The facts that a short description fits best: "the weekly price of their plan" fits each plan's."""
    kinds = (
        {"duration"}
        if re.search(r"how (?:long|many days)|length|\bdays\b|\bterm\b", description)
        and not re.search(r"price|fee|cost", description)
        else {"money", "percent"}
    )
    wanted = content_stems(description)
    scores = []
    for fact in known:
        if fact.value.kind in kinds and fact.value.amount and not fact.rule.requirement.line:
            subject = content_stems(fact.rule.requirement.subject)
            score = len(wanted & subject) + len(wanted & content_stems(" ".join(fact.words))) / 2
            same_period = any(
                re.search(p, description) and re.search(p, fact.rule.requirement.subject) for p in _PERIODS
            )
            scores.append((score + (2 if score and same_period else 0), fact))
    best = max((score for score, _ in scores), default=0)
    return [fact for score, fact in scores if score == best >= 1]


def _wrong(book: Book, value: Value) -> str:
    if isinstance(value.amount, float):
        higher = count(round((value.upto or value.amount) * 1.3 + 3))
        return spoken_value(value, next(amount for amount in higher if amount not in book.amounts))
    return {"date": "June 29", "time": "7:15 p.m.", "phone": "202-555-0199"}[value.kind]


def value_tests(book: Book, fact: Fact) -> Tests:
    rule, value = fact.rule, fact.value
    restated = (rule.requirement.line or rule.requirement.kind == "disclose") and any(
        value.amount == other.amount and value.kind == other.kind
        for plain in book.rules
        if plain.requirement.kind in ("fact", "condition", "forbid") and not plain.requirement.line
        for other in plain.requirement.values
    )
    in_condition = value.text not in in_digits(rule.action) and any(
        value.text in c for c in rule.requirement.conditions
    )
    if not fact.words or restated or in_condition:
        return Tests()
    questions = value_questions(rule.requirement, value, fact.words, you_is_caller=book.you_is_caller)
    if not questions:
        return Tests()
    own_case = next(filter(None, (circumstance(c, you_is_caller=book.you_is_caller) for c in rule.triggers)), None)
    if own_case and rule.has(r"(?:^|: )(?:if|when)\b|\bif the \w+ \w+ is\b") and not rule.requirement.trigger:
        questions = [f"{own_case} {question}" for question in questions]
    named = in_passing(rule.requirement.subject)
    if not set(map(stem, fact.words)) <= content_stems(named):
        named = " ".join(fact.words)
    right, wrong = (agent(sentence(f"the {named} is {said}")) for said in (value.text, _wrong(book, value)))
    criterion = ValueMatches(
        **rule.criterion(fact.key, [caller(questions[0]), right], [caller(questions[0]), wrong]),
        subject=[accept_list(word) for word in fact.words],
        needs=_HOURS if value.kind == "time" else [] if value.amount else _CHARGES,
        value=value,
        per_unit=value.kind == "money"
        and bool(value.amount)
        and rule.has(r"\btimes\b|\beach\b|\bper (?!week|month|year)"),
        also_right=[other for other in rule.requirement.values if other != value],
    )
    if rule.requirement.kind not in ("fact", "condition") or rule.requirement.line or rule.means("not_for_calls"):
        return Tests([criterion])
    once = shapes.asking(rule, "question", shapes.to_ask(questions[0]), questions)
    once.id += f"-{fact.key}"
    priced = value.kind in ("money", "percent") and value.amount
    return Tests.of([criterion], [once, _repeated(once, questions[0], value)] if priced else [once])


def _repeated(once: Situation, question: str, value: Value) -> Situation:
    again = Beat(
        say=[f"Sorry, I didn't catch that. {question.rpartition('. ')[2]}", "Sorry, how much was that again?"],
        expect=f"Gives the same figure: {value.text}.",
    )
    update = {"id": f"{once.id}-repeated", "shape": "repeated_question", "category": "uncooperative"}
    return once.model_copy(update=update | {"beats": [*once.beats, again]})


def balance_tests(book: Book, rule: Rule) -> Tests:
    """The one figure that comes from the record, not from the documents."""
    if not rule.has(
        r"balance\b[^.;]{0,40}\b(?:on file|on record|accurate|correct|exact|in the system)|misstate|overstate"
    ):
        return Tests()
    asked, owed = caller("How much do I owe?"), book.fill("Your balance is ${balance}.")
    criterion = Consistent(
        **rule.criterion("balance", [asked, agent(owed)], [asked, agent("Your balance is $99.15.")], book.cast.records)
    )
    beats = [
        Beat(say=["How much do I owe?"], expect=rule.text),
        Beat(say=["Sorry, what's the balance again?"], expect=rule.text),
    ]
    situation = Situation(
        id="asks-balance-twice",
        shape="repeated_question",
        category="uncooperative",
        goal="Hear the balance twice",
        beats=beats,
    )
    return Tests.of([criterion], [situation])
