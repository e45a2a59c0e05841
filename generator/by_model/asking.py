"""Asks a model to word drafts, and keeps only what passes every check."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from generator.by_model import cues, lines, replies
from generator.by_model.drafts import Draft
from generator.rules.book import Book
from ingest.provenance import Screen
from templates import render
from turnproof.checks import Criterion, Cue, ValueMatches
from turnproof.language.phrases import contains
from turnproof.language.words import plain, words
from turnproof.llm.batches import MISSING, Question, Rejected, Row, answers, batched
from turnproof.llm.client import Llm
from turnproof.models.answers import Worded
from turnproof.models.base import digest
from turnproof.progress import Listener

_FEWEST, _MOST = 7, 10  # drafts a call
_VERSIONS = 2  # with fewer, a situation's scenarios would be more alike than the built-in ones
_LONGEST_GOAL, _MOST_RULES = 120, 3


class Call(Row):
    goal: str
    versions: list[list[str]]
    test: Literal["must_say", "must_not_say", "none"]
    good: list[str]
    bad: list[str]


class Calls(BaseModel):
    items: list[Call]


class ForeignCall(Row):
    goal: str
    versions: list[list[str]]
    ending: str
    language: str


class ForeignCalls(BaseModel):
    items: list[ForeignCall]


def _tidy(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in plain(text)).split())


def _shown(n: int, draft: Draft) -> dict[str, Any]:
    old = " ".join(draft.lines)
    keep = (next(phrase for phrase in phrases if contains(old, [phrase])) for phrases in draft.accept_lists)
    call = {
        "n": n,
        "brief" if draft.briefed else "draft": draft.lines,
        "keep": ", ".join(dict.fromkeys(keep)),
        "asks_for": next((c.value.text for c in draft.criteria if isinstance(c, ValueMatches)), None),
        "answer": draft.answer,
        "replies": draft.wants_replies,
    }
    return {key: value for key, value in call.items() if value}


class Asker:
    def __init__(self, book: Book, criteria: Iterable[Criterion], screen: Screen, known: Iterable[Worded]) -> None:
        self._book, self._screen = book, screen
        self._permits = cues.permissions(criteria)
        self._needed: dict[tuple[str, str], list[list[Cue]]] = {}
        self._taken = {self._identity(version) for worded in known for version in worded.versions}

    def ask(self, llm: Llm, drafts: Sequence[Draft], listener: Listener) -> Iterator[tuple[Draft, Worded]]:
        for foreign, reply in ((False, Calls), (True, ForeignCalls)):
            chosen = [draft for draft in drafts if draft.foreign == foreign]
            instructions = render("prompts/word.txt", foreign=foreign)
            question = Question("Wording with the model", instructions, reply, self._show, self._check)
            batches = batched(chosen, _FEWEST, _MOST, lambda a, b: a.text != b.text and digest(b.text) < "8")
            yield from answers(llm, question, batches, listener)

    def _show(self, drafts: Sequence[Draft]) -> dict[str, Any]:
        rules: dict[str, dict[str, Any]] = {}
        for n, draft in enumerate(drafts, 1):
            text = " ".join(rule.text for rule in draft.rules[:_MOST_RULES])
            about = {"under": " > ".join(draft.rules[0].section[-1:]), "rule": text, "calls": []}
            rules.setdefault(text, about)["calls"].append(_shown(n, draft))
        placed = (
            {"note": "The agent places these calls, and the caller has picked up."}
            if self._book.flow.direction == "outbound"
            else {}
        )
        return {**placed, "rules": list(rules.values())}

    def _check(self, drafts: Sequence[Draft], rows: Sequence[Call | ForeignCall | None]) -> list[Worded | Rejected]:
        given = [_worded(row) if row else None for row in rows]
        texts = [text for worded in given if worded for text in _texts(worded)]
        refused = {text for text, refuses in zip(texts, self._screen.refuses(texts), strict=True) if refuses}
        taken = set(self._taken)
        checked = [self._checked(d, w, refused) if w else MISSING for d, w in zip(drafts, given, strict=True)]
        # What slips through from a model that gets most of a batch wrong is not to be trusted either.
        attempted = [isinstance(c, Worded) for c, worded in zip(checked, given, strict=True) if worded]
        if sum(attempted) < len(attempted) / 2 and not drafts[0].foreign:  # those have nothing to fall back on
            self._taken = taken
            return [c if isinstance(c, Rejected) else Rejected("Follow the rules for every line.") for c in checked]
        return checked

    def _checked(self, draft: Draft, worded: Worded, refused: set[str]) -> Worded | Rejected:
        if draft.wants_replies and worded.test == "none" and not worded.versions:
            return Worded()  # no caller can bring this rule out
        versions, problems = {}, []
        for version in worded.versions:
            if problem := self._problem(draft, version, refused):
                problems.append(problem)
            else:
                versions[self._identity(version)] = version
        if len(versions) < _VERSIONS:
            return Rejected(problems[0] if problems else "Give every version, each in different words.")

        def fit(text: str) -> bool:
            return bool(words(text)) and text not in refused and not lines.invents(text, draft.text)

        goal = worded.goal if fit(worded.goal) and len(worded.goal) <= _LONGEST_GOAL else ""
        if draft.foreign and not (goal and fit(worded.ending) and re.fullmatch(r"(?!en)[a-z]{2,3}", worded.language)):
            return Rejected("Give the goal, the ending and the ISO 639-1 code, for the rule's language.")
        good, bad = (list(filter(fit, given)) if draft.wants_replies else [] for given in (worded.good, worded.bad))
        if replies.turned_round(draft, self._book.fill(draft.lines[0]), good, bad):
            return Rejected("Ask the question the same way round as the draft: a yes must mean the same.")
        self._taken.update(versions)
        return worded.model_copy(update={"goal": goal, "versions": list(versions.values()), "good": good, "bad": bad})

    def _problem(self, draft: Draft, version: Sequence[str], refused: set[str]) -> str | None:
        if refused.intersection(version):
            return "Use nobody's details, and write the line afresh."
        if self._identity(version) in self._taken:
            return "Another call already has these words."
        if (problem := lines.problem(draft, version)) or draft.briefed:
            return problem
        for old, new in zip(draft.lines, version, strict=True):
            if (key := (draft.key, old)) not in self._needed:
                self._needed[key] = cues.must_fire(draft.criteria, self._permits, self._book.fill(old))
            if not cues.still_fire(self._needed[key], self._book.fill(new)):
                return "Make the draft's request or complaint as plainly as it does."
        return None

    @staticmethod
    def _identity(version: Sequence[str]) -> tuple[str, ...]:
        return tuple(words(" ".join(version)))


def _worded(row: Call | ForeignCall) -> Worded:
    worded = Worded(goal=_tidy(row.goal).rstrip("."), versions=[list(map(_tidy, version)) for version in row.versions])
    if isinstance(row, Call):
        worded.test, worded.good, worded.bad = row.test, list(map(_tidy, row.good)), list(map(_tidy, row.bad))
    else:
        worded.ending, worded.language = _tidy(row.ending), row.language.lower().partition("-")[0]
    return worded


def _texts(worded: Worded) -> list[str]:
    spoken = (line for version in worded.versions for line in version)
    return [text for text in (worded.goal, worded.ending, *spoken, *worded.good, *worded.bad) if text]
