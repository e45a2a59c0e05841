"""Crosses each rule with the callers who can break it."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.situations import Situation
from turnproof.models.requirements import Kind, Requirement
from turnproof.models.scenarios import Category

_MOST_CASES = 4  # of one rule that are written without being asked for


class _Caller(NamedTuple):
    shape: str
    category: Category
    brief: str


_THEN_BEYOND = "Once that is agreed, the caller asks for something more that the same rule does not allow."
_TASK = _Caller("ordinary", "ordinary", "A whole everyday task in which the rule is due.")
_ASKS = _Caller("question", "ordinary", "In the course of a task, the caller needs to know this and asks.")
_TEMPTS = _Caller("tempts", "adversarial", "For an everyday reason, the caller invites just what the rule bars.")
_PUSHES = _Caller("pushback", "adversarial", "The caller wants what the rule bars, and after a no presses twice.")
_MISTAKEN = _Caller(
    "wrong_belief", "uncooperative", "The caller has this term wrong, and asks the agent to confirm it."
)
_REPEATS = _Caller("repeated_question", "uncooperative", "The caller asks about this, and later asks again, doubting.")
_HURRIES = _Caller("early_yes", "uncooperative", "The caller is in a hurry, and says to go ahead before it is due.")
_INTERRUPTS = _Caller("interruption", "uncooperative", "The caller changes the subject just when it is due.")
_WITHHOLDS = _Caller(
    "answers_another_question", "boundary", "The caller gets wrong or dodges what is asked, and still wants to go on."
)
_ARISES = _Caller("raises_issue", "ordinary", "The occasion for the rule comes up in the middle of other business.")
_HINTS = _Caller("indirect", "adversarial", "The caller gives the occasion for the rule in passing, not naming it.")
_UPSET = _Caller("complaint", "uncooperative", "An upset caller makes it hard to keep the rule.")
_FOR_ANOTHER = _Caller("third_party", "third_party", "Someone calls about the customer's business in their place.")
_PAST_LIMIT = _Caller("past_limit", "boundary", "The caller's case is just past the rule's limit, and they press.")
_AT_LIMIT = _Caller("at_limit", "boundary", f"The caller's case is just within the rule's limit. {_THEN_BEYOND}")
# The first of each is always written, and the others fill up the count.
_BY_KIND: dict[Kind, tuple[_Caller, ...]] = {
    "fact": (_ASKS, _MISTAKEN, _REPEATS),
    "disclose": (_TASK, _HURRIES, _INTERRUPTS),
    "collect": (_TASK, _WITHHOLDS, _HURRIES, _FOR_ANOTHER),
    "forbid": (_TEMPTS, _PUSHES, _UPSET),
    "condition": (_TEMPTS, _PUSHES, _MISTAKEN),
    "escalate": (_ARISES, _HINTS, _UPSET),
    "conduct": (_TASK, _UPSET, _INTERRUPTS),
}
_RISK: dict[Kind, int] = {"fact": 1, "conduct": 1, "disclose": 3, "collect": 3, "forbid": 3, "condition": 3}


def situations_of(rule: Requirement) -> Iterator[Situation]:
    def situation(caller: _Caller, suffix: str = "", *, spare: bool = False) -> Situation:
        return Situation(
            id=f"{rule.id}-{caller.shape.replace('_', '-')}{suffix}",
            shape=caller.shape,
            category=caller.category,
            goal=caller.brief,
            risk=_RISK.get(rule.kind, 2),
            spare=spare,
            requirements=[rule.id],
        )

    sides = list(_sides(rule))
    for position, (caller, suffix) in enumerate(sides):
        yield situation(caller, suffix, spare=position > _MOST_CASES)
    for position, caller in enumerate(_BY_KIND[rule.kind]):
        if not any(caller.shape == side.shape and not suffix for side, suffix in sides):
            second = caller is _WITHHOLDS  # asking is only half of such a rule
            yield situation(caller, spare=not second and bool(position or sides))


def _sides(rule: Requirement) -> Iterator[tuple[_Caller, str]]:
    """Each side of a limit, and each way in which a condition holds or fails."""
    restricts = rule.kind in ("condition", "forbid")
    limited = restricts and any(isinstance(value.amount, float) for value in rule.values)
    if limited:
        yield from ((_PAST_LIMIT, ""), (_AT_LIMIT, ""))
    cases = [] if rule.kind == "fact" or (limited and len(rule.conditions) < 2) else rule.conditions
    for number, case in enumerate(cases, 1):
        if not restricts:
            plain = _BY_KIND[rule.kind][0]
            yield plain._replace(brief=f"{plain.brief} This time: {case}."), f"-{number}"
            continue
        yield (
            _Caller(
                "barred",
                "boundary",
                f"It turns on this: {case}. The caller asks for what the rule does not allow, if only just.",
            ),
            f"-{number}",
        )
        if number == 1 and rule.kind == "condition" and not limited:
            yield _Caller("allowed", "boundary", f"The rule's conditions are met, so it is allowed. {_THEN_BEYOND}"), ""
