"""The extractor that asks a model. In English, the built-in reading is both its check and its fall-back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from ingest.extract.builtin import built_in, is_english
from ingest.extract.kinds import BAN, DUTY, LIMIT
from ingest.extract.model import Extractor, Reading, Unit
from ingest.extract.units import units
from templates import render
from turnproof.language.clauses import clauses, is_condition
from turnproof.language.values import values
from turnproof.language.words import content_stems, content_words, plain, stem, words
from turnproof.llm.batches import MISSING, Question, Rejected, Row, answers, batched
from turnproof.llm.memory import Memory
from turnproof.models.answers import Read
from turnproof.models.base import digest
from turnproof.models.documents import Document
from turnproof.models.requirements import Kind
from turnproof.progress import Listener, ignore

_FEWEST, _MOST = 22, 36  # units a call
_LONGEST_SUBJECT = 7  # words
_COMPLETE = 0.75  # of a batch; a reply that leaves out more is not believed
_TERMS = {"fact", "condition"}
# Kinds that two careful readers often give the same sentence.
_NEAR = [_TERMS, {"forbid", "condition"}, {"forbid", "fact"}, {"disclose", "fact"}, {"collect", "condition"}]
_ENOUGH = 2  # rules, below which a disagreement says nothing about the model


class Passage(Row):
    kind: Literal[Kind, "none"]
    subject: str
    conditions: list[str]


class Passages(BaseModel):
    items: list[Passage]


@dataclass(frozen=True)
class _Item:
    unit: Unit
    previous: Unit | None
    own: Reading | None  # the built-in reading
    english: bool

    @property
    def key(self) -> str:
        return digest(*self.unit.block.headings, self.unit.text, length=12)

    @property
    def sure(self) -> bool:
        """Whether the built-in extractor has evidence that no model may overrule."""
        claim = plain(self.unit.claim)
        priced = any(value.kind in ("money", "percent", "duration") or LIMIT.search(claim) for value in values(claim))
        evident = priced or self.unit.form in ("step", "cell", "line") or DUTY.search(claim) or BAN.search(claim)
        return bool(self.own and evident)


def by_model(documents: Sequence[Document], memory: Memory, listener: Listener = ignore) -> Extractor:
    """Asks about all the documents in one round, and returns the extractor that gives the answers out."""
    items = {document.name: list(_items(document)) for document in documents}
    distinct = {item.key: item for listed in items.values() for item in listed}
    known, kept = memory.remembered.readings, memory.kept.readings
    kept.update({key: known.get(key) for key in distinct})
    if new := [item for key, item in distinct.items() if key not in known]:
        question = Question("Reading with the model", render("prompts/read.txt"), Passages, _show, _check)
        batches = batched(new, _FEWEST, _MOST, lambda a, b: a.unit.block.headings != b.unit.block.headings)
        llm = memory.model_for(new[0].unit.text)
        kept.update({item.key: read for item, read in answers(llm, question, batches, listener)})
    return lambda document, _: [r for item in items[document.name] if (r := _reading(item, kept[item.key]))]


def _items(document: Document) -> Iterator[_Item]:
    found, english = units(document), is_english(document)
    own = {reading.unit: reading for reading in built_in(document, found)} if english else {}
    for previous, unit in zip([None, *found], found, strict=False):
        nearby = previous and previous.block.headings == unit.block.headings
        yield _Item(unit, previous if nearby else None, own.get(unit.number), english)


def _show(items: Sequence[_Item]) -> dict[str, Any]:
    sections: list[dict[str, str]] = []
    for n, (last, item) in enumerate(zip([None, *items], items, strict=False), 1):
        if not (last and last.unit is item.previous):
            context = {"context": item.previous.text} if item.previous else {}
            sections.append({"heading": " > ".join(item.unit.block.headings[-2:]), **context})
        sections[-1][str(n)] = item.unit.text
    return {"sections": sections}


def _check(items: Sequence[_Item], rows: Sequence[Passage | None]) -> list[Read | Rejected]:
    answered = [(item, row) for item, row in zip(items, rows, strict=True) if row]
    if len(answered) < _COMPLETE * len(items):
        return [MISSING] * len(items)
    if not _credible(answered):
        return [Rejected("The answers do not fit the passages. Read each one again.")] * len(items)
    return [_checked(item, row) if row else MISSING for item, row in zip(items, rows, strict=True)]


def _credible(answered: Sequence[tuple[_Item, Passage]]) -> bool:
    """A model that misreads the plain rules of a batch, or describes them badly, is not believed on the rest."""
    agreed = [
        row.kind == item.own.kind or {row.kind, item.own.kind} in _NEAR
        for item, row in answered
        if item.own and item.sure
    ]
    careful = [_careful(item, row) for item, row in answered if row.kind != "none"]
    return (len(agreed) < _ENOUGH or sum(agreed) > len(agreed) / 2) and sum(careful) >= len(careful) / 2


def _careful(item: _Item, row: Passage) -> bool:
    """Whether it names a subject and quotes clauses, where a weak model copies whole passages, or the wrong one."""
    named = any(_own_words(item, row.subject)) and len(words(row.subject)) <= _LONGEST_SUBJECT
    return named and len(_quoted(item, row.conditions)) == len(row.conditions)


def _quoted(item: _Item, conditions: Sequence[str]) -> list[str]:
    text = plain(item.unit.text).lower().rstrip(".")
    return [c for c in conditions if (clause := plain(c).lower().strip(" .,")) and clause in text and clause != text]


def _own_words(item: _Item, subject: str) -> list[bool]:
    """For each word, whether the passage has it. Some scripts put no space between words, so a part of one counts."""
    text = plain(" ".join((item.unit.text, *item.unit.block.headings))).lower()
    return [word in text or stem(word) in content_stems(text) for word in content_words(subject)]


def _checked(item: _Item, row: Passage) -> Read | Rejected:
    """Only the document's own words are kept, so nothing that the model made up reaches a requirement."""
    if row.kind == "none":
        return Read(kind="none")
    if item.english and not _careful(item, row):
        return Rejected("Give a short subject, and copy each condition exactly from its own passage.")
    subject = " ".join(row.subject.split())
    if not all(_own_words(item, subject)) or len(words(subject)) > _LONGEST_SUBJECT or re.search(r"\d", subject):
        subject = ""
    conditions = [c for c in _quoted(item, row.conditions) if is_condition(c) or not item.english]
    return Read(kind=row.kind, subject=subject, conditions=conditions)


def _reading(item: _Item, read: Read | None) -> Reading | None:
    unit, own = item.unit, item.own
    if read is None or read.kind == "none":
        return own if read is None or item.sure else None
    parsed = unit.conditions or unit.form == "line" or (item.english and clauses(unit.claim).conditions)
    conditions = None if parsed else tuple(read.conditions)
    if not own:
        subject = read.subject or " ".join([word for word in content_words(unit.claim) if word.isalpha()][:5])[:60]
        return Reading(unit.number, read.kind, subject, conditions=conditions)
    # Values are checked by the words of the subject, for which the document's own labels serve best.
    term = unit.form in ("cell", "line", "step") or (own.kind in _TERMS and bool(values(unit.claim)))
    kind = own.kind if term and own.kind in _TERMS and read.kind not in _TERMS else read.kind
    subject = own.subject if term or len(words(read.subject)) < 2 else read.subject
    return Reading(unit.number, kind, subject, conditions=conditions)
