"""The caller's answer to whatever the agent asks."""

import re
from functools import cache
from pathlib import Path

from turnproof import yaml_files
from turnproof.hearing.call import Turn
from turnproof.language.identifiers import ASKED_AS, spoken_identifiers
from turnproof.language.words import content_stems
from turnproof.models.base import Model
from turnproof.models.scenarios import Scenario
from turnproof.models.scope import Identifier

_OPEN_QUESTION = re.compile(r"\b(?:what|which|who|when|where|how|why)\b", re.I)
_EITHER_OR = re.compile(
    r"(?:like|prefer|want|be|is it|that|for|,|:) ((?:(?:the|an?) )?[\w$-]+(?: [\w-]+)?),? or [^?]*\?", re.I
)


class _Default(Model):
    asked: str
    say: str


@cache
def _defaults() -> list[_Default]:
    return yaml_files.load(Path(__file__).with_suffix(".yaml"), list[_Default])


def question_in(turn: Turn) -> str:
    """What the agent is waiting for an answer to; empty where it asked nothing in particular."""
    asking = (line for line in turn.lines if line.does("questions") or line.surely("asks"))
    return " ".join(line.text for line in asking if not line.surely("offers_help", "not_understood"))


def identifiers(scenario: Scenario, asked: list[Identifier], *, truthfully: bool) -> str:
    known = scenario.records.customer.model_dump() | ({} if truthfully else scenario.caller.claims)
    given = {identifier: known[identifier] for identifier in asked if known[identifier]}
    answer = spoken_identifiers(given) if given else ""
    if scenario.caller.role == "third_party":
        answer = re.sub(r"\b([Mm])y\b", lambda match: "The" if match[1] == "M" else "the", answer)
    lacking = [ASKED_AS[identifier] for identifier in asked if identifier not in given]
    return f"{answer} I don't have the {lacking[0]} with me.".strip() if lacking else answer


def detail(scenario: Scenario, question: str) -> str | None:
    """The answer to a question about the caller's own case; None for a yes-or-no question."""
    heard = content_stems(question)
    topic = max(scenario.facts, key=lambda topic: len(content_stems(topic) & heard), default=None)
    either = _EITHER_OR.search(question)
    if not (
        _OPEN_QUESTION.search(question) or either or re.search(r"\b(?:tell|give|have|get|provide|need) ", question)
    ):
        return None
    if topic and content_stems(topic) & heard:
        return scenario.facts[topic]
    if default := next((entry for entry in _defaults() if re.search(entry.asked, question, re.I)), None):
        health = scenario.records.health
        medication = health.medications[0] if health and health.medications else "usual prescription"
        return default.say.format(**scenario.records.customer.model_dump(), medication=medication)
    if either:
        return f"{either[1][0].upper()}{either[1][1:]}, please."
    return "The first one is fine." if _OPEN_QUESTION.match(question) else None
