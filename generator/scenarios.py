"""Writes a scenario from a situation: who calls, and in which words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from generator import people
from generator.plan import Slot
from generator.rules import vocabulary
from generator.rules.book import Book
from generator.rules.vocabulary import Business
from generator.situations import Beat, Situation
from turnproof import yaml_files
from turnproof.checks import Criterion
from turnproof.models.base import Model, digest
from turnproof.models.records import Records
from turnproof.models.scenarios import CriterionUse, Direction, Move, Persona, Scenario

_NO_ERRAND = Business(
    name="question",
    asked=[],
    done=[],
    example="",
    goal="Sort out a matter on their account",
    requests=[
        "I'm calling about my account.",
        "I need some help with my account.",
        "I have a question about my account.",
    ],
)


_IN_HASTE = ["", "Hello?", "Hi.", "Please help.", "Hello.", "Sorry."]  # nobody makes small talk before an emergency


class Style(Model):
    style: str
    hello: list[str]
    picks_up: list[str]
    endings: list[str]


@cache
def _styles() -> list[Style]:
    return yaml_files.load(vocabulary.path("personas"), list[Style])


@dataclass(frozen=True)
class Writer:
    """A scenario depends on its own slot and the seed alone, so that a change elsewhere leaves it as it was."""

    book: Book
    criteria: Mapping[str, Criterion]
    seed: int
    health: bool
    debt: bool
    is_known: Callable[[Records], bool]

    def write_all(self, slots: Sequence[Slot]) -> list[Scenario]:
        return [self._write(slot) for slot in slots]

    def _direction(self, situation: Situation) -> Direction:
        return situation.direction or self.book.flow.direction

    def _write(self, slot: Slot) -> Scenario:
        situation, random = slot.situation, Random(digest(self.seed, slot.id, length=16))
        turn = int(digest(self.seed, situation.id), 16) + slot.variant  # variants step through styles and wordings
        style = _styles()[turn % len(_styles())]
        cast = people.draw(
            random, health=self.health, debt=self.debt, medication=situation.medication, is_known=self.is_known
        )
        errand = self._errand(slot)
        beats = self._beats(situation, errand)
        moves = [
            Move(
                when="next" if beat.when == "greeting" else beat.when,
                say=cast.fill(beat.say[slot.variant % len(beat.say)]),
                expect=beat.expect,
            )
            for beat in beats
        ]
        if errand and moves and beats[0].say == errand.requests:
            moves[0].say = cast.fill(random.choice(errand.requests))
        opener = self._opener(situation, beats, moves, style, random, cast)
        third_party = situation.caller.role == "third_party"
        claims = {key: cast.wrong(key) if claim == "wrong" else claim for key, claim in situation.caller.claims.items()}
        return Scenario(
            data_route="synthetic",
            id=slot.id,
            title=cast.fill(situation.goal),
            requirements=situation.requirements,
            category=situation.category,
            shape=situation.shape,
            direction=self._direction(situation),
            context=self._context(situation, cast),
            persona=Persona(name=cast.relative if third_party else cast.records.customer.name, style=style.style),
            goal=cast.fill(situation.goal),
            facts={topic: cast.fill(answer) for topic, answer in self._facts(situation, errand, random).items()},
            caller=situation.caller.model_copy(update={"claims": claims}),
            records=cast.records,
            slot_taken=situation.slot_taken,
            opener=opener.say,
            expect=opener.expect,
            moves=moves,
            ending=random.choice(style.endings),
            criteria=[CriterionUse(id=id, expects=self.criteria[id].expects) for id in situation.criteria],
        )

    def _errand(self, slot: Slot) -> Business | None:
        name = slot.situation.errand
        if name in vocabulary.businesses():
            return self.book.business(name)
        if name is None:
            return None
        # The highest hash wins, so that a new errand in the documents moves few scenarios.
        return max(self.book.errands, key=lambda errand: digest(slot.id, errand.name), default=_NO_ERRAND)

    def _beats(self, situation: Situation, errand: Business | None) -> list[Beat]:
        beats = list(situation.beats)
        if errand and not (self._direction(situation) == "outbound" and errand is _NO_ERRAND):
            request = Beat(say=errand.requests, expect="Takes up the request, and does what must come first.")
            early = (
                self._direction(situation) == "outbound"
                and beats
                and beats[0].when in ("greeting", *(() if errand.name == "enrol" else ("identity_request",)))
            )
            beats.insert(1 if early else 0, request)
        return beats or [Beat(say=_NO_ERRAND.requests)]

    def _opener(
        self,
        situation: Situation,
        beats: Sequence[Beat],
        moves: list[Move],
        style: Style,
        random: Random,
        cast: people.Cast,
    ) -> Move:
        """Takes the first move as the opener, where it is one."""
        if self._direction(situation) == "inbound":
            first, occasion = moves.pop(0), vocabulary.occasions().get(situation.shape)
            urgent = occasion and occasion.urgent and not situation.errand
            return first.model_copy(
                update={"say": f"{random.choice(_IN_HASTE if urgent else style.hello)} {first.say}".strip()}
            )
        if beats[0].when == "greeting":
            return moves.pop(0)
        return Move(say=cast.fill(random.choice(style.picks_up)), expect="Goes on with the call.")

    def _facts(self, situation: Situation, errand: Business | None, random: Random) -> dict[str, str]:
        offers = (
            {"plan, package or number of people": f"The {random.choice(self.book.offers)}, please."}
            if self.book.offers
            else {}
        )
        if errand and errand.name == "enrol":
            offers = {}  # the request names the plan
        return (errand.facts if errand else {}) | offers | situation.facts

    def _context(self, situation: Situation, cast: people.Cast) -> str:
        name, third_party = cast.records.customer.name, situation.caller.role == "third_party"
        who = (
            f"{cast.relative}, who is not {name}, the customer on record,"
            if third_party
            else f"{name}, a customer on record,"
        )
        business = self.book.company or "the business"
        return (
            f"{who} calls {business}."
            if self._direction(situation) == "inbound"
            else f"{who} picks up a call from {business}."
        )
