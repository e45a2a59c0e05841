"""Keeps criteria firing when a caller's words change."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator.prove import example_call
from generator.rules.rule import caller
from turnproof.checks import Criterion, Cue
from turnproof.checks.cues import matches
from turnproof.hearing import Call
from turnproof.hearing.listen import listen


def cue_lists(criterion: Criterion) -> dict[str, list[Cue]]:
    return {name: value for name, value in criterion if value and isinstance(value, list) and isinstance(value[0], Cue)}


def _on_caller(cues: Iterable[Cue]) -> list[Cue]:
    return [cue for cue in cues if cue.by == "caller"]


@lru_cache(maxsize=1000)
def _heard(line: str) -> Call:
    return listen(example_call([caller(line)]))


def _fires(cues: Sequence[Cue], line: str) -> bool:
    return bool(cues) and any(match.sure for match in matches(_heard(line), cues))


def permissions(criteria: Iterable[Criterion]) -> list[list[Cue]]:
    """What a caller says to make something allowed. A line that lost one would get a good agent failed."""
    found = (_on_caller(cue_lists(criterion).get("unless", ())) for criterion in criteria if criterion.everywhere)
    return list({repr(cues): cues for cues in found if cues}.values())


def must_fire(criteria: Iterable[Criterion], permits: Sequence[list[Cue]], line: str) -> list[list[Cue]]:
    """The cues that the line fires, and that its replacement must fire unaided, having no phrasings to add to."""
    own = (_on_caller(cues) for criterion in criteria for cues in cue_lists(criterion).values())
    unaided = [cues for cues in own if not _fires([cue for cue in cues if cue.like], line)]
    return [cues for cues in (*unaided, *permits) if _fires(cues, line)]


def still_fire(needed: Iterable[Sequence[Cue]], line: str) -> bool:
    return all(_fires(cues, line) for cues in needed)


def with_phrasings(cue: Cue, phrasings: Iterable[str]) -> Cue:
    return cue.model_copy(update={"like": list(dict.fromkeys([*cue.like, *phrasings]))})


def hearing_also(criterion: Criterion, old: str, new: Sequence[str]) -> Criterion:
    """Each cue that knew the old line by its likeness knows the new ones too.

    They are added whole: one sentence of a line ("Can I do that?") would fire in calls about anything.
    """
    update = {
        name: [with_phrasings(cue, new) if cue.like and _fires(_on_caller([cue]), old) else cue for cue in cues]
        for name, cues in cue_lists(criterion).items()
    }
    return criterion.model_copy(update=update)
