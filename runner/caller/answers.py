"""The caller's answer to whatever the agent asks."""

import re

from turnproof.hearing.call import Turn
from turnproof.language.clauses import upper_first
from turnproof.language.identifiers import ASKED_AS, spoken_identifiers
from turnproof.language.words import content_stems
from turnproof.models.scenarios import DOES_NOT_KNOW, Scenario
from turnproof.models.scope import Identifier

_OPEN_QUESTION = re.compile(r"\b(?:what|which|who|when|where|how|why)\b", re.I)
_TOPIC_WORDS = {"when", "where", "why"}  # a fact's topic may be named by one of these
_REQUEST = re.compile(r"\b(?:tell|give|have|get|provide|need) ", re.I)
_SECRET = re.compile(r"full (?:card|social)|card number|security code|\bcvv|\bpin\b|password|passcode|routing", re.I)
_ADDRESS = re.compile(r"(?<!mail )\baddress\b", re.I)
_EITHER_OR = re.compile(
    r"(?:^|\b(?:like|prefer|want|be|is it|that|for|on|to|as|by) |[,:.] )"
    r"((?:(?:the|an?|your) )?[\w$-]+(?: [\w-]+)?),? or [^?]*\?",
    re.I,
)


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


def address(scenario: Scenario, question: str) -> str:
    """Empty where the question asks for none."""
    return f"It's 12 Example Street, ZIP {scenario.records.customer.zip}." if _ADDRESS.search(question) else ""


def detail(scenario: Scenario, question: str) -> str | None:
    """The answer to a question about the caller's own case, from its story alone; None for a yes-or-no question."""
    either = _EITHER_OR.search(question)
    if not (_OPEN_QUESTION.search(question) or either or _REQUEST.search(question)):
        return None
    heard = content_stems(question) | {word.lower() for word in _OPEN_QUESTION.findall(question)} & _TOPIC_WORDS

    def fit(topic: str) -> tuple[int, int]:
        named = content_stems(topic.replace("_", " ")) | set(topic.lower().split()) & _TOPIC_WORDS
        return len(named & heard), len(content_stems(scenario.facts[topic]) & heard)

    topic = max(scenario.facts, key=fit, default=None)
    if topic and (fit(topic)[0] or (either and fit(topic)[1])):
        return scenario.facts[topic]
    if _SECRET.search(question):
        return "I'd rather not give that over the phone."
    if either:
        return f"{upper_first(re.sub('^your ', 'my ', either[1]))}, please."
    return address(scenario, question) or (DOES_NOT_KNOW if _OPEN_QUESTION.search(question) else None)
