"""A sentence about what an agent did wrong, as the rule that it broke and a scenario that tests the rule."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator.first_person import AGENT, sentence
from generator.plan import Slot
from generator.prove import prove
from generator.rules import stock_tests
from generator.rules.setting import Setting
from generator.scenarios import Casting, Writer, any_call
from generator.situations import Tests
from ingest.extract import extract
from turnproof.checks import Criterion, Judge, ValueMatches
from turnproof.language.verbs import base_form
from turnproof.language.words import plain
from turnproof.models.documents import Block, Document
from turnproof.models.records import Records
from turnproof.models.requirements import Requirement
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import Suite

_DOER = re.compile(rf"\b(?:(?:the|our|an?) (?:\w+ )?)?(?:{AGENT}|bot|chatbot|voicebot)\b(?!') |^it |(?<=, )it ", re.I)
_OMITTED = re.compile(
    r"(?:(?:did|does|would)(?: not|n't)|never|should have|(?:fail|forg[eo]t|refus|neglect)\w* to) ", re.I
)
_ADVERBS = re.compile(r"(?:(?:\w+ly|still|also|just|then|sometimes|often) )*")
_ALREADY_A_RULE = re.compile(r"\b(?:must|shall|should(?! have))\b|^(?:never|always|do not|don't)\b", re.I)
_PAST = {
    "told": "tell", "said": "say", "gave": "give", "took": "take", "made": "make", "sent": "send", "kept": "keep",
    "sold": "sell", "went": "go", "spoke": "speak", "hung": "hang", "got": "get", "left": "leave", "paid": "pay",
    "given": "give", "taken": "take", "spoken": "speak",
}  # fmt: skip
_CALLER_DID = re.compile(r"\b(when|if|after|though|who) ((?:the|a) \w+ |they )?(\w+)\b", re.I)
_ID = "drafted"


class Draft(NamedTuple):
    rule: str
    scenario: Scenario  # with its criteria written out
    criteria: list[Criterion]


def _base(verb: str) -> str | None:
    return _PAST.get(verb) or base_form(verb) or (verb.removesuffix("ed") if verb.endswith("ed") else None)


def _present(text: str) -> str:
    """ "After the caller asked" becomes "when the caller asks", which is how a policy gives a condition."""

    def replaced(match: re.Match[str]) -> str:
        link, doer, verb = match[1], match[2] or "", match[3]
        base = _base(verb) if verb in _PAST or verb.endswith("ed") else None
        if not base or not (doer or link == "who"):
            return match[0]
        ending = "" if doer == "they " else "es" if base.endswith(("s", "sh", "ch", "o")) else "s"
        return f"{link} {doer}{base}{ending}"

    return _CALLER_DID.sub(replaced, text)


def as_rule(failure: str) -> str | None:
    """None where the sentence does not say what the agent did."""
    text = " ".join(plain(failure).split()).rstrip(".!")
    text = re.sub(r",? but (?:it )?did(?: not|n't)$", "", text)
    if _ALREADY_A_RULE.search(text):
        return sentence(text)
    if not (doer := _DOER.search(text)):
        return None
    deed = text[doer.end() :]
    omitted = _OMITTED.match(deed := _ADVERBS.sub("", deed, count=1))
    verb, _, rest = deed[omitted.end() if omitted else 0 :].partition(" ")
    if not (base := _base(verb) or (verb if omitted else None)):
        return None
    # What comes before the agent is the occasion: "When the caller asked for a person, the agent…".
    occasion = re.sub(r"[, ]*\b(?:and|but)$", "", text[: doer.start()].strip(" ,"))
    if occasion and not re.match(r"(?:when|if|after|before)\b", occasion, re.I):
        occasion = f"when {occasion[0].lower()}{occasion[1:]}" if re.match(r"(?:the|a) ", occasion, re.I) else ""
    rule = f"the agent must {'' if omitted else 'not '}{base} {rest}".strip()
    return sentence(_present(f"{occasion}, {rule}" if occasion else rule))


def draft(failure: str, suite: Suite, name: str, is_known: Callable[[Records], bool]) -> Draft:
    """The suite lends its company, flow and products. What no check can be proven for goes to a judge."""
    rule = as_rule(failure)
    expects = rule or f"This does not happen: {sentence(failure.strip().rstrip('.'))}"
    own = [requirement.model_copy(update={"id": _ID}) for requirement in _requirements(rule)[:1]]
    others = [r for r in suite.requirements if not (r.dismissed or r.pack)]
    tests = stock_tests(Setting([*others, *own], suite.scope), own[0]) if own else Tests()
    found = {criterion.id: criterion for criterion in tests.criteria}
    if own and own[0].kind == "forbid":  # its amount is the one that the agent got wrong, not a term to get right
        found = {key: criterion for key, criterion in found.items() if not isinstance(criterion, ValueMatches)}
    proven = {criterion.id for criterion in prove(list(found.values())) if criterion.proven}
    criteria: list[Criterion] = [
        c.model_copy(update={"id": name + key.removeprefix(_ID), "requirement": None, "proven": True})
        for key, c in found.items()
        if key in proven
    ] or [Judge(id=f"{name}.judge", expects=expects, gate="hard")]

    fitting = [situation for situation in tests.situations if not found.keys().isdisjoint(situation.criteria)]
    situation = min(fitting, key=lambda s: proven.isdisjoint(s.criteria), default=any_call(_ID))
    situation = situation.model_copy(update={"id": name, "requirements": [], "criteria": []})
    kinds = [kind for kind, held in zip(("health", "debt"), suite.record_kinds, strict=True) if held]
    casting = Casting(suite.scope, suite.manifest.recipe.seed, kinds, is_known)
    scenario = Writer(casting, others, {}).write(Slot(situation, 0))
    return Draft(expects, scenario.model_copy(update={"id": name, "title": expects, "criteria": criteria}), criteria)


def _requirements(rule: str | None) -> list[Requirement]:
    blocks = (Block("paragraph", rule, "line 1"),) if rule else ()
    return extract([Document("the sentence", Path(), "", blocks)]).requirements if blocks else []
