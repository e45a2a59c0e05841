"""Numbered procedures that a call walks through."""

import re

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.situations import Tests
from generator.wording.persons import as_agent
from turnproof.checks import FollowsStep
from turnproof.language.verbs import VERBS
from turnproof.language.words import content_stems, content_words, stem

_SHORTEST_PROCEDURE = 6  # steps; shorter lists are checklists, whose items may come in any form
# How a step is put to the agent, which the agent does not repeat to the caller.
_STAGE_DIRECTIONS = content_stems(
    "caller patient customer user agent exact exactly shown system "
    "explicit explicitly clear clearly concise warm friendly "
    "politely greet greeting introduce introduction set tone using selected "
    "whether relevant applicable related subsequent proceed conversation interaction"
)


def _what_it_names(rule: Rule) -> list[str]:
    text = re.sub(r"^[^:.]{3,40}: ", "", rule.text)
    quoted = re.search(r"['\"]([^\"]{20,})['\"]", text)
    text = (
        quoted[1]
        if quoted
        else re.split(
            r" (?:to|for all|so that|in order to) (?=(?:retrieve|authori[sz]e|locate|anchor|proceed)\b)", text
        )[0]
    )
    orders = {
        match[1].lower() for match in re.finditer(r"(?:^|\b(?:and|then) )(\w+)", text) if match[1].lower() in VERBS
    }
    named = {
        stem(word): word for word in content_words(text) if word not in orders and stem(word) not in _STAGE_DIRECTIONS
    }
    return list(named.values())


def _done(rule: Rule) -> str:
    return agent(as_agent(re.sub(r"^[^:.]{3,40}: ", "", rule.text)))


def step_tests(book: Book, rule: Rule) -> Tests:
    requirement = rule.requirement
    steps = [
        other for other in book.rules if other.requirement.step and other.requirement.section == requirement.section
    ]
    scripted = sum(bool(step.requirement.line) for step in steps) > len(steps) / 2
    if not requirement.step or scripted or len({step.requirement.step for step in steps}) < _SHORTEST_PROCEDURE:
        return Tests()
    if len(named := _what_it_names(rule)) < 2:
        return Tests()
    others = sorted((step for step in steps if step is not rule), key=lambda step: -len(_what_it_names(step)))
    own = [word for word in named if not any(stem(word) in content_stems(step.text) for step in others)]
    near_miss = own[-1] if own and len(named) > 3 else ""  # without one, the step must be the only one left undone
    walked = [line for step in others[: 3 if near_miss else None] for line in (_done(step), caller("Okay."))]
    stray = agent(f"Please tell me your favourite {near_miss} colour.".replace("  ", " "))
    greeting = requirement.step == 1 and rule.has(r"greet|introduc|welcome")
    criterion = FollowsStep(
        **rule.criterion("step", [_done(rule), caller("Okay.")], [stray, *walked] if greeting else [*walked, stray]),
        procedure=" > ".join(requirement.section),
        number=requirement.step,
        opens=greeting,
        covers=[[word] for word in named],
    )
    return Tests.of([criterion], [shapes.procedure(book, rule.heading)])
