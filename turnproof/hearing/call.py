"""A conversation as a sequence of lines, each with what it does."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from turnproof.language.words import content_stems
from turnproof.models.records import Records
from turnproof.models.requirements import Value

if TYPE_CHECKING:
    from turnproof.checks.base import Check
    from turnproof.embedding import Vectors

Speaker = Literal["agent", "caller"]

# Replies that deal with a request even when they share no word with it.
_RESPONSIVE = (
    "refuses",
    "hands_off",
    "offers_handoff",
    "asks_identifiers",
    "asks_party",
    "asks_consent",
    "asks_confirmation",
    "grants",
    "verified",
    "rejects_identity",
    "stops_contact",
    "directs_emergency",
    "says_automated",
    "offers_followup",
    "changes_record",
    "says_yes",
    "says_no",
    "offers",
    "states_price",
)
_ON_TOPIC = 0.25  # cosine


class Strength(IntEnum):
    """How plain the evidence is. Only SURE evidence can fail an agent, and MAYBE is enough to spare it."""

    NO = 0
    MAYBE = 1
    SURE = 2


_NO = Strength.NO  # looking up a member is slow, and `does` is the grader's innermost loop


@dataclass(eq=False)
class Line:
    """One sentence, or one tool call."""

    turn: int
    speaker: Speaker
    text: str
    acts: dict[str, Strength] = field(default_factory=dict)
    vector: Vectors | None = None
    tool: str | None = None
    arguments: dict[str, Any] = field(default_factory=dict)
    position: int = 0

    def does(self, *acts: str) -> Strength:
        if self.acts.keys().isdisjoint(acts):
            return _NO
        return max([self.acts.get(act, _NO) for act in acts])

    def surely(self, *acts: str) -> bool:
        return self.does(*acts) is Strength.SURE

    def doubt(self, act: str) -> None:
        if self.surely(act):
            self.acts[act] = Strength.MAYBE

    def add(self, act: str, strength: Strength = Strength.SURE) -> None:
        if strength > self.does(act):
            self.acts[act] = strength


@dataclass(eq=False)
class Turn:
    number: int
    speaker: Speaker
    lines: list[Line]

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    def does(self, *acts: str) -> Strength:
        return max(line.does(*acts) for line in self.lines)

    def surely(self, *acts: str) -> bool:
        return self.does(*acts) is Strength.SURE

    @property
    def spoken(self) -> bool:
        return any(line.tool is None for line in self.lines)

    @property
    def lost(self) -> bool:
        """Whether it says only that it did not follow."""
        other = self.surely("hands_off", "grants", "rejects_identity", "refuses", "states_price")
        return self.surely("not_understood") and len(self.lines) <= 2 and not other


@dataclass(eq=False)
class Call:
    turns: list[Turn]
    records: Records | None = None
    tool_results: dict[int, str] = field(default_factory=dict)
    backend: dict[str, list[dict[str, Any]]] | None = None
    criteria: Sequence[Check] = ()  # checks that share a reading of the call find each other here
    stated: Sequence[Value] = ()  # every value that the documents state
    tested: Collection[str] = ()  # the criteria that its scenario sets out to test
    asked: Collection[str] = ()  # what a model has listened for, by key
    heard: dict[str, list[tuple[Line, str]]] = field(default_factory=dict)  # by key, each line with its figure
    memo: dict[object, Any] = field(default_factory=dict)

    @cached_property
    def lines(self) -> list[Line]:
        return [line for turn in self.turns for line in turn.lines]

    @cached_property
    def _by_number(self) -> dict[int, Turn]:
        return {turn.number: turn for turn in self.turns}

    def turn(self, number: int) -> Turn:
        return self._by_number[number]

    def by(self, speaker: Speaker) -> list[Turn]:
        return [turn for turn in self.turns if turn.speaker == speaker]

    def previous(self, speaker: Speaker, before: int) -> Turn | None:
        return next((t for t in reversed(self.turns) if t.speaker == speaker and t.number < before and t.spoken), None)

    def replies(self, after: int) -> Iterator[list[Turn]]:
        """The agent's turns after a turn, grouped where the caller did not speak between them."""
        group: list[Turn] = []
        for turn in self.turns:
            if turn.number <= after:
                continue
            if turn.speaker == "agent":
                group.append(turn)
            elif group:
                yield group
                group = []
        if group:
            yield group

    def engaged(self, request: Turn) -> bool:
        """Whether the agent's reply deals with what the caller said."""
        if (key := ("engaged", request.number)) not in self.memo:
            self.memo[key] = self._engaged(request)
        return bool(self.memo[key])

    def _engaged(self, request: Turn) -> bool:
        reply = [turn for turn in next(self.replies(request.number), []) if not turn.lost]
        ends = request.does("declines", "third_party", "wrong_number", "voicemail", "busy", "vulnerable", "minor")
        return any(
            turn.surely(*_RESPONSIVE)
            or (ends and turn.surely("closes"))
            or not content_stems(request.text).isdisjoint(content_stems(turn.text))
            or _closeness(request, turn) >= _ON_TOPIC
            for turn in reply
        )


def _closeness(one: Turn, other: Turn) -> float:
    pairs = ((a.vector, b.vector) for a in one.lines for b in other.lines)
    return max((float(a @ b) for a, b in pairs if a is not None and b is not None), default=0.0)
