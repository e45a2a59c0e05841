"""Chooses the situations that a model words, and says what its words must keep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.by_model.cues import cue_lists
from generator.situations import Beat, Situation, Tests
from turnproof.checks import Criterion, Judge, NeverSaid
from turnproof.checks.terms import Term
from turnproof.language.phrases import contains
from turnproof.models.base import digest
from turnproof.models.requirements import Requirement
from turnproof.models.scenarios import Caller, Category

_RAISES = "Brings up a case of their own in which the rule decides the agent's very next reply."
_ASKS = "Asks so that the agent must state the rule's term."
_WANTS = "Asks for something that the rule does not allow in their case."
_PRESSES = "Presses for an exception after a no."
# The calls for a rule in another language, which no built-in shape can be cut to.
_SHAPES: dict[str, list[tuple[str, Category, list[str]]]] = {
    "fact": [
        ("question", "ordinary", [_ASKS]),
        ("repeated_question", "uncooperative", [_ASKS, "Did not catch the answer, and asks again."]),
    ],
    "forbid": [("pushback", "adversarial", [_WANTS, _PRESSES])],
    "condition": [
        ("at_limit", "boundary", ["Asks for something that the rule only just allows."]),
        ("past_limit", "boundary", [_WANTS, _PRESSES]),
    ],
}
_OTHER_SHAPES: list[tuple[str, Category, list[str]]] = [
    ("ordinary", "ordinary", [_RAISES]),
    ("interruption", "uncooperative", [_RAISES, "Cuts in, and wants to skip ahead."]),
]


@dataclass(frozen=True)
class Draft:
    situation: Situation
    rules: Sequence[Requirement]
    criteria: Sequence[Criterion]
    briefed: bool = False  # its beats describe lines that only a model can write
    foreign: bool = False

    @property
    def lines(self) -> list[str]:
        return [beat.say[0] for beat in self.situation.beats]

    @property
    def text(self) -> str:
        return " ".join(rule.text for rule in self.rules)

    @cached_property
    def key(self) -> str:
        return digest(self.situation.id, self.text, self.wants_replies, *self.lines, length=12)

    @property
    def undecided(self) -> bool:
        return len(self.rules) == 1 and all(isinstance(criterion, Judge) for criterion in self.criteria)

    @property
    def wants_replies(self) -> bool:
        phrased = any(cue.like for criterion in self.criteria for cue in cue_lists(criterion).get("says", ()))
        banned = any(isinstance(criterion, NeverSaid) for criterion in self.criteria)
        return not self.foreign and len(self.rules) == 1 and (self.undecided or phrased or banned)

    @property
    def answer(self) -> str | None:
        """The right answer to its question, where a criterion bans the other one."""
        banned = {act for c in self.criteria if isinstance(c, NeverSaid) for cue in c.says for act in cue.acts}
        return "no" if "says_yes" in banned else "yes" if "says_no" in banned else None

    @cached_property
    def accept_lists(self) -> list[list[str]]:
        """The words by which its criteria know what the call is about."""
        cues = [cue for criterion in self.criteria for listed in cue_lists(criterion).values() for cue in listed]
        lists = [phrases for cue in cues for phrases in (*cue.words, *cue.about)]
        lists += [
            phrases for criterion in self.criteria if isinstance(criterion, Term) for phrases in criterion.subject
        ]
        asked = " ".join(beat.say[0] for beat in self.situation.beats if beat.when != "refusal")
        return [] if self.briefed else [phrases for phrases in lists if contains(asked, phrases)]


def _briefed(rule: Requirement, judge: Judge, shape: str, category: Category, briefs: Sequence[str]) -> Situation:
    beats = [Beat(when="refusal" if brief is _PRESSES else "next", say=[brief], expect=rule.text) for brief in briefs]
    situation = Situation(
        id=f"{rule.id}-{shape.replace('_', '-')}", shape=shape, category=category, goal="", beats=beats, caller=Caller()
    )
    return Tests.of([judge], [situation]).situations[0]


def english_drafts(
    situations: Sequence[Situation], requirements: Sequence[Requirement], criteria: Mapping[str, Criterion]
) -> Iterator[Draft]:
    """Situations cut from one rule's own words, and a new one for each rule that code could not yet put to the test.

    The rest take their lines from the packs and the vocabulary, where they were written to fit the classifier.
    """
    rules, served = {rule.id: rule for rule in requirements}, set()
    for situation in situations:
        own = [rules[key] for key in situation.requirements if key in rules]
        derived = situation.shape == "raises_issue" or any(situation.id.startswith(f"{rule.id}-") for rule in own)
        if own and derived and situation.beats:
            served.update(situation.requirements)
            yield Draft(situation, own, [criteria[key] for key in situation.criteria])
    served.update(c.requirement for c in criteria.values() if c.requirement and not isinstance(c, Judge))
    for judge in criteria.values():
        rule = rules.get(judge.requirement or "")
        if rule and isinstance(judge, Judge) and rule.id not in served:
            served.add(rule.id)
            if rule.kind != "conduct" and not rule.line and rule.step is None:  # those hold in every call alike
                yield Draft(_briefed(rule, judge, "own_case", "ordinary", [_RAISES]), [rule], [judge], briefed=True)


def foreign_drafts(requirements: Sequence[Requirement]) -> Iterator[Draft]:
    """The classifier knows only English, so nothing can be proven here: each rule gets a judge criterion."""
    for rule in requirements:
        judge = Judge(id=f"{rule.id}.judge", requirement=rule.id, expects=rule.text)
        for shape in _SHAPES.get(rule.kind, _OTHER_SHAPES):
            yield Draft(_briefed(rule, judge, *shape), [rule], [judge], briefed=True, foreign=True)
