"""Has the planned situations worded, and works the words into situations, criteria and scenarios."""

from collections.abc import Callable, Mapping, Sequence

from generator.by_model.asking import Asker
from generator.by_model.cues import hearing_also
from generator.by_model.drafts import Draft, english_drafts, foreign_drafts
from generator.by_model.replies import from_replies, listen_ahead, with_replies
from generator.plan import Slot
from generator.prove import fault
from generator.rules.book import Book
from generator.situations import Situation
from ingest.extract.builtin import is_english
from ingest.provenance import Screen
from turnproof.checks import Criterion
from turnproof.errors import TurnproofError
from turnproof.llm.memory import Memory
from turnproof.models.answers import Worded
from turnproof.models.documents import Document
from turnproof.models.requirements import Requirement
from turnproof.models.scenarios import Move, Scenario
from turnproof.progress import Listener

NOT_IN_ENGLISH = (
    "Running this suite needs a model (--model): rules that are not in English have judge criteria only, and no pack "
    "covers them. For those criteria to pass or fail a call, list `judge` under `hard` in gates.yaml."
)
Planner = Callable[[Sequence[Situation], Mapping[str, Criterion]], list[Slot]]


def in_other_languages(documents: Sequence[Document], requirements: Sequence[Requirement]) -> list[Requirement]:
    names = {document.name for document in documents if not is_english(document)}
    return [requirement for requirement in requirements if requirement.source and requirement.source.document in names]


class Wording:
    def __init__(
        self,
        memory: Memory,
        book: Book,
        foreign: Sequence[Requirement],
        situations: Sequence[Situation],
        criteria: Mapping[str, Criterion],
    ) -> None:
        rules = [rule.requirement for rule in book.rules]
        drafts = [*english_drafts(situations, rules, criteria), *foreign_drafts(foreign)]
        self._memory, self._book = memory, book
        self._drafts = drafts
        self._situations = {s.id: s for s in (*situations, *(draft.situation for draft in drafts))}
        self._foreign: dict[str, Worded] = {}
        self.criteria = {**criteria, **{c.id: c for draft in drafts if draft.foreign for c in draft.criteria}}
        self._rivals = list(criteria.values())

    def planned(self, plan: Planner, screen: Screen, listener: Listener) -> list[Slot]:
        """Only situations that get a scenario are asked about. One that is then withdrawn makes room for another."""
        known, kept = self._memory.remembered.wordings, self._memory.kept.wordings
        kept.update({draft.key: known[draft.key] for draft in self._drafts if draft.key in known})
        asker = Asker(self._book, self.criteria.values(), screen, filter(None, kept.values()))
        situations, criteria = self._situations, self.criteria
        while True:
            # Always from the start and in one order, so that it makes no difference which were remembered.
            self._situations, self.criteria = dict(situations), dict(criteria)
            answered = [(draft, kept[draft.key]) for draft in self._drafts if draft.key in kept]
            listen_ahead(worded for draft, worded in answered if worded and draft.undecided)
            for draft, worded in answered:
                self._apply(draft, worded)
            slots = plan(list(self._situations.values()), self.criteria)
            chosen = {slot.situation.id for slot in slots}
            unasked = [draft for draft in self._drafts if draft.key not in kept]
            if not (new := [draft for draft in unasked if draft.situation.id in chosen]):
                return slots
            new = unasked if len(unasked) <= 2 * len(new) else new  # a few spare cost less than another round
            new.sort(key=lambda draft: draft.rules[0].id)
            kept.update(dict.fromkeys(draft.key for draft in new))
            llm = self._memory.model_for(new[0].text)
            kept.update({draft.key: worded for draft, worded in asker.ask(llm, new, listener)})

    def _apply(self, draft: Draft, worded: Worded | None) -> None:
        situation = self._reworded(draft, worded) if worded and worded.versions else None
        if situation:
            self._situations[situation.id] = situation
        elif draft.briefed:
            del self._situations[draft.situation.id]

    def _reworded(self, draft: Draft, worded: Worded) -> Situation | None:
        turns = [list(lines) for lines in zip(*worded.versions, strict=False)]
        if len(turns) != len(draft.lines):  # answers.yaml was edited
            return None
        beats = [beat.model_copy(update={"say": say}) for beat, say in zip(draft.situation.beats, turns, strict=True)]
        goal = worded.goal or draft.situation.goal or f"Ask about {draft.rules[0].subject}"
        situation = draft.situation.model_copy(update={"beats": beats, "goal": goal})
        if draft.foreign:
            self._foreign[situation.id] = worded
            return situation.model_copy(update={"variants": len(worded.versions)})
        spoken = [list(map(self._book.fill, lines)) for lines in turns]
        if not draft.undecided:
            return situation if self._follow(draft, spoken, worded) else None
        if criterion := from_replies(draft.rules[0], spoken[0], worded):
            criterion.id = criterion.id if draft.briefed else f"{situation.id}.reply"
            self.criteria[criterion.id] = criterion
            return situation.model_copy(update={"criteria": [criterion.id, *situation.criteria]})
        return None if draft.briefed else situation

    def _follow(self, draft: Draft, spoken: Sequence[list[str]], worded: Worded) -> bool:
        """Teaches the draft's criteria the new lines. False, with nothing changed, if one would lose its proof."""
        changed = {}
        for key in draft.situation.criteria:
            criterion = self.criteria[key]
            for old, new in zip(draft.lines, spoken, strict=True):
                criterion = hearing_also(criterion, self._book.fill(old), new)
            criterion = with_replies(criterion, spoken[0][0], worded)
            if criterion != self.criteria[key]:
                changed[key] = criterion
        if any(fault(criterion, self._rivals) for criterion in changed.values()):
            return False
        self.criteria |= changed
        return True

    def localised(self, slots: Sequence[Slot], scenarios: Sequence[Scenario]) -> list[Scenario]:
        """Takes the built-in greetings, answers and goodbyes out of the scenarios that are not in English."""
        if not scenarios:
            raise TurnproofError("The model wrote no usable caller in the documents' language. Name a stronger model.")
        return [self._localised(slot, scenario) for slot, scenario in zip(slots, scenarios, strict=True)]

    def _localised(self, slot: Slot, scenario: Scenario) -> Scenario:
        if not (worded := self._foreign.get(slot.situation.id)):
            return scenario
        first, *moves = (
            Move(when="refusal" if beat.when == "refusal" else "next", say=beat.say[slot.variant], expect=beat.expect)
            for beat in slot.situation.beats
        )
        update = {"opener": first.say, "expect": first.expect, "moves": moves, "ending": worded.ending}
        return scenario.model_copy(update=update | {"facts": {}, "language": worded.language})
