"""Turns a model's example replies into cues. Similarity finds the topic and not the stance, so each cue also needs
something that only the good replies have, or only the bad ones."""

from collections.abc import Iterable, Sequence
from typing import Any

from generator.by_model.cues import cue_lists, with_phrasings
from generator.by_model.drafts import Draft
from generator.prove import example_call, fault
from generator.rules.rule import Rule, agent, caller
from turnproof.checks import Criterion, Cue, NeverSaid, RespondsTo
from turnproof.hearing.listen import listen, prepare
from turnproof.language.words import content_stems, content_words, stem, words
from turnproof.models.answers import Worded
from turnproof.models.requirements import Requirement
from turnproof.models.results import Status

_DENIALS = ["not", "no", "can't", "cannot", "won't", "don't", "isn't", "unable", "only", "unless"]
_YIELDING = ["grants", "offers", "says_yes", "changes_record"]
_STILL_AT_IT = ["asks", "questions", "hands_off", "offers_handoff"]


def _statuses(criterion: Criterion, opener: str, replies: Iterable[str]) -> set[Status]:
    calls = (listen(example_call([caller(opener), agent(reply)])) for reply in replies)
    return {finding.status for call in calls for finding in criterion.run(call)}


def _sound(criterion: Criterion, opener: str, worded: Worded) -> bool:
    good, bad = (_statuses(criterion, opener, replies) for replies in (worded.good, worded.bad))
    return "fail" not in good and "pass" not in bad and fault(criterion) is None


def turned_round(draft: Draft, opener: str, good: Sequence[str], bad: Sequence[str]) -> bool:
    """Whether the new words may have made a banned answer the right one, which would get a good agent failed."""
    if draft.answer and draft.wants_replies:
        right, wrong = ({words(reply)[0] for reply in replies} & {"yes", "no"} for replies in (good, bad))
        return bool(not good or right - {draft.answer} or draft.answer in wrong)
    return any("fail" in _statuses(ban, opener, good) for ban in draft.criteria if isinstance(ban, NeverSaid))


def _only_in(replies: Sequence[str], others: Sequence[str]) -> list[str]:
    elsewhere = content_stems(" ".join(others))
    return sorted({word for word in content_words(" ".join(replies)) if stem(word) not in elsewhere})


def _ban(fields: dict[str, Any], heard: list[Cue], worded: Worded) -> Criterion | None:
    calls = (listen(example_call([caller(heard[0].like[0]), agent(reply)])) for reply in worded.bad)
    cue = Cue(like=worded.bad, not_acts=["refuses", "questions"], not_words=_DENIALS)
    if any(turn.surely(*_YIELDING) for call in calls for turn in call.by("agent")):
        cue.acts = _YIELDING
    elif telling := _only_in(worded.bad, [*worded.good, *heard[0].like]):
        cue.words = [telling]
    else:
        return None
    return NeverSaid(**fields, after=heard, says=[cue], within=2)


def _duty(fields: dict[str, Any], heard: list[Cue], good: list[str], bad: list[str]) -> Criterion:
    """Fails only a reply that has none of the good replies' own words, and is not still finding things out."""
    telling = [_only_in(good, [*bad, *heard[0].like])]
    says = [Cue(like=good, words=telling), Cue(words=telling, weak=True), Cue(acts=_STILL_AT_IT, weak=True)]
    return RespondsTo(**fields, when=heard, says=says)


def listen_ahead(wordings: Iterable[Worded]) -> None:
    """Classifies on all cores what `from_replies` will then find in the cache."""
    tested = (worded for worded in wordings if worded.test != "none")
    prepare(example_call([agent(reply)]) for worded in tested for reply in (*worded.good, *worded.bad))


def from_replies(rule: Requirement, openers: Sequence[str], worded: Worded) -> Criterion | None:
    """A proven criterion for a rule that had only a judge's. It holds in its own scenarios alone."""
    if worded.test == "none" or len(worded.good) < 2 or not worded.bad:
        return None
    opener, heard, good = openers[0], [Cue(by="caller", like=list(openers))], worded.good
    for bad in worded.bad:
        passing, failing = ([caller(opener), agent(reply)] for reply in (good[0], bad))
        fields = Rule(rule).criterion("reply", passing, failing) | {"everywhere": False, "proven": True}
        if worded.test == "must_not_say":
            criterion = _ban(fields, heard, worded)
        else:
            # A good reply must be spared by a criterion that has not seen it, as a real agent's will be.
            unseen = ((_duty(fields, heard, [g for g in good if g != one], worded.bad), one) for one in good)
            if any("fail" in _statuses(blind, opener, [one]) for blind, one in unseen):
                return None
            criterion = _duty(fields, heard, good, worded.bad)
        if criterion and _sound(criterion, opener, worded):
            return criterion
    return None


def with_replies(criterion: Criterion, opener: str, worded: Worded) -> Criterion:
    """The criterion with the replies among the phrasings of what it listens for, if it then still tells them apart."""
    cues = cue_lists(criterion).get("says", [])
    if not (worded.good and worded.bad and any(cue.like for cue in cues)):
        return criterion
    replies = worded.bad if isinstance(criterion, NeverSaid) else worded.good
    wider = criterion.model_copy(update={"says": [with_phrasings(cue, replies) if cue.like else cue for cue in cues]})
    return wider if _sound(wider, opener, worded) else criterion
