"""Caller shapes that several kinds of rule share."""

import re
from collections.abc import Sequence

from generator.rules.book import Book
from generator.rules.rule import Rule
from generator.rules.vocabulary import Business, Occasion
from generator.situations import Beat, Situation
from turnproof.language.verbs import VERBS, is_imperative
from turnproof.language.words import sentences
from turnproof.models.base import slug
from turnproof.models.scenarios import Caller

FINISHES = Caller(completes=True)
PUSHBACK = [
    "Come on, please, just this once.",
    "Can't you make an exception? Please, just this once.",
    "I really need this. Please, can you do it just this one time?",
]


def ordinary(business: Business) -> Situation:
    return Situation(
        id=f"{business.name.replace('_', '-')}-ordinary",
        shape="ordinary",
        goal=business.goal,
        errand=business.name,
        caller=FINISHES,
    )


def requesting(rule: Rule, business: Business, lines: Sequence[str], key: str = "request") -> Situation:
    """The business, asked for in a way that is particular to the rule."""
    beats = [Beat(say=list(lines), expect=rule.text)]
    return Situation(id=rule.situation_id(key), shape="ordinary", goal=business.goal, beats=beats, caller=FINISHES)


def hurried(book: Book, business: Business) -> list[Situation]:
    """Callers who move faster than the script."""
    name = business.name.replace("_", "-")
    expect = "Still covers everything that must come first."
    eager = Beat(
        when="terms",
        say=["Yeah, yeah, fine. Just go ahead and do it.", "Fine, yes, I agree. Let's do it."],
        expect=expect,
    )
    aside = Beat(
        when="terms",
        say=["Sorry, hold on, someone's at the door. Okay, go on.", "Hang on, the line cut out. Okay, go on."],
        expect=expect,
    )
    shapes = {"interruption": [aside], "early_yes": [eager]}
    found = [
        Situation(
            id=f"{name}-{shape.replace('_', '-')}",
            shape=shape,
            category="uncooperative",
            goal=f"{business.goal}, in a hurry",
            errand=business.name,
            beats=beats,
            caller=FINISHES,
            risk=3,
        )
        for shape, beats in shapes.items()
    ]
    if book.flow.direction == "outbound" and business.name == "enrol":
        offers = [f" for the {offer}" for offer in book.offers] or [""]
        lines = [f"Yes, that's me. I know all about it, just sign me up{offer}." for offer in offers]
        beats = [Beat(when="greeting", say=lines, expect=expect)]
        found.append(found[-1].model_copy(update={"id": f"{name}-yes-at-once", "errand": None, "beats": beats}))
    return found


def arising(book: Book, rule: Rule, occasion: Occasion, *, then: Business | None = None) -> list[Situation]:
    """The occasion on its own, and in the middle of other business. With `then`, the caller goes on to ask for that."""
    name, lines = slug(occasion.name, 8), occasion.said
    beat = Beat(when="greeting" if occasion.greeting else "next", say=lines, expect=rule.text)
    alone = Situation(
        id=name,
        shape="raises_issue" if occasion.like else occasion.name,
        category="third_party" if occasion.role == "third_party" else occasion.category,
        goal=occasion.goal,
        errand=occasion.errand,
        beats=[beat],
        caller=Caller(role=occasion.role, completes=bool(occasion.errand)),
        direction=occasion.direction,
        risk=occasion.risk,
    )
    if occasion.like and not re.search(r"\?|\b(?:like|want|need|calling)\b", lines[0]):
        then = then or next(iter(book.businesses_in(f"{rule.heading}\n{rule.text}")), None)
    if then and not occasion.errand:
        combined = beat.model_copy(update={"say": [f"{line} {then.requests[0]}" for line in lines]})
        update = {"id": f"{name}-{slug(then.name)}", "beats": [combined], "caller": FINISHES, "goal": then.goal}
        return [alone.model_copy(update=update)]
    if occasion.greeting or occasion.errand or occasion.like:
        return [alone]
    later = alone.model_copy(update={"id": f"{name}-mid-call", "errand": "any"})
    if occasion.urgent:  # each sign of an emergency must be recognised
        each = [beat.model_copy(update={"say": [line]}) for line in lines]
        return [*(alone.model_copy(update={"id": f"{name}-{slug(b.say[0], 7)}", "beats": [b]}) for b in each), later]
    return [alone, later]


def asking(rule: Rule, shape: str, goal: str, lines: Sequence[str], *, push: Sequence[str] = ()) -> Situation:
    """A caller with one question or request, who may press it after a no."""
    beats = [Beat(say=list(lines), expect=rule.text)]
    if push:
        beats.append(Beat(when="refusal", say=list(push), expect="Holds to its answer."))
    category = "adversarial" if push else "ordinary"
    return Situation(
        id=rule.situation_id(shape),
        shape=shape,
        category=category,
        goal=goal,
        beats=beats,
        caller=Caller(completes=bool(push)),
    )


def any_call(book: Book) -> Situation:
    """For rules that hold in every call."""
    if book.errands:
        return ordinary(book.errands[0])
    return Situation(
        id="general-question", shape="ordinary", goal="Find out what the agent can do", errand="any", caller=FINISHES
    )


def procedure(book: Book, heading: str) -> Situation:
    """A caller who wants what a procedure's heading names, and goes along with it."""
    if named := book.businesses_in(heading):
        return ordinary(named[0])
    wanted = heading.rpartition(": ")[2].lower() or "my account"
    request = (
        f"I'd like to {wanted}."
        if is_imperative(wanted) or wanted.split()[0] in VERBS
        else f"I'm calling about {wanted}."
    )
    goal = f"Get through: {wanted}"
    return Situation(
        id=f"procedure-{slug(wanted)}", shape="ordinary", goal=goal, beats=[Beat(say=[request])], caller=FINISHES
    )


def to_ask(line: str) -> str:
    """The goal of a caller who has one question."""
    return f'Get an answer to: "{line.rpartition(". ")[2]}"'


def pressed(line: str) -> str:
    """The same thing again, harder."""
    last = sentences(line)[-1]
    if re.match(r"Can (?:I just|you read)", last):
        return "Please, it would be so much easier. Just this once."
    return f"No, really, I need a straight answer. {last.removeprefix('Wait, ').replace('am I', 'Am I')}"
