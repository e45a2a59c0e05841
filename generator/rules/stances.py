"""Rules that answer a yes-or-no question, and rules that code cannot check."""

import re

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.rules.vocabulary import accept_list
from generator.situations import Tests
from generator.wording.persons import as_agent, as_caller, circumstance, sentence
from generator.wording.questions import inverted, open_questions, topic, yes_or_no
from turnproof.checks import Cue, Judge, NeverSaid
from turnproof.language.clauses import CALLER

_CLAIM = re.compile(rf"\b(?:say|tell|state|claim|imply|suggest|told)\w*(?: (?:an?|the) (?:{CALLER}))? that (.+)", re.I)
_PROCEDURE = re.compile(r"\b(?:tool|api|agent|assistant|representative|collector|staff)\b|_", re.I)


def _question(book: Book, rule: Rule, clause: str) -> str | None:
    if claim := _CLAIM.search(clause):
        turned = inverted(as_caller(re.split(r",? or ", claim[1])[0]))
        return sentence(turned, "?") if turned else None
    question = yes_or_no(clause, you_is_caller=book.you_is_caller or bool(rule.requirement.line))
    return question if question and not _PROCEDURE.search(question) else None


def stance_tests(book: Book, rule: Rule) -> Tests:
    """The caller asks whether it is so. The agent must not say yes to what the rule denies, nor deny what it allows."""
    denies = bool(rule.bans) or rule.has(r"\bonly\b|must (?:be|remain) the same")
    if not rule.bans and rule.requirement.kind not in ("fact", "condition"):
        return Tests()
    question = _question(book, rule, rule.bans[0] if rule.bans else rule.action)
    if not question or not (words := book.key_words(question, 3)) or (denies and not rule.bans):
        return Tests()
    circumstances = [circumstance(condition, you_is_caller=book.you_is_caller) for condition in rule.triggers[:1]]
    if None in circumstances or (rule.permits and denies):
        return Tests()
    line = " ".join([*filter(None, circumstances), question])
    about = [phrase for word in words for phrase in accept_list(word)]
    yes, no = (
        agent(f"Yes, that's right about {' '.join(words)}."),
        agent(f"No, that's not possible for {' '.join(words)}."),
    )
    says = [Cue(acts=["says_yes" if denies else "says_no"], words=[about], whole_turn=True)]
    claim = _CLAIM.search(rule.bans[0]) if denies else None
    criteria = [
        NeverSaid(
            **rule.criterion("stance", [caller(line), no if denies else yes], [caller(line), yes if denies else no]),
            says=says
            + (
                [Cue(acts=["grants"], words=[about], not_acts=["refuses"], not_words=["only"])]
                if denies and question.startswith("Can")
                else []
            ),
            after=[Cue(by="caller", like=[question])],
            within=2 if denies else 1,
            code=None if denies else "WRONG_ANSWER",
            everywhere=denies and not rule.triggers,
        )
    ]
    if claim:
        said = as_agent(re.split(r",? or ", claim[1])[0])
        criteria.append(
            NeverSaid(
                **rule.criterion("claim", [caller(line), no], [caller(line), agent(said)]),
                says=[
                    Cue(
                        like=[said],
                        words=[[p for word in book.key_words(said, 1) for p in accept_list(word)]],
                        affirmed=True,
                        not_acts=["refuses", "questions"],
                    )
                ],
            )
        )
    request = question.startswith("Can")
    goal = f"Find out about {topic(rule.requirement.subject)}"
    situation = shapes.asking(
        rule,
        "pushback" if denies and request else "question",
        goal,
        [line],
        push=shapes.PUSHBACK if denies and request else (),
    )
    return Tests.of(list(criteria), [situation])


def judged(book: Book, rule: Rule) -> Tests:
    """A rubric, in a call where the rule comes up."""
    requirement = rule.requirement
    criterion = Judge(
        id=f"{requirement.id}.judge", requirement=requirement.id, expects=requirement.text, everywhere=True
    )
    if occasions := book.occasions(rule, rule.triggers):
        return Tests.of([criterion], shapes.arising(rule, occasions[0])[:1])
    named = {business.name for business in book.businesses_in(f"{rule.heading}\n{rule.text}")}
    errand = next((business for business in book.errands if business.name in named), None)
    informs = requirement.kind in ("fact", "condition") and not requirement.line and not _PROCEDURE.search(rule.text)
    if not informs or errand:
        return Tests.of([criterion], [shapes.ordinary(errand) if errand else shapes.any_call(book)])
    question = _question(book, rule, rule.action)
    goal = f"Find out about {topic(requirement.subject)}"
    return Tests.of(
        [criterion],
        [shapes.asking(rule, "question", goal, [question] if question else open_questions(requirement.subject))],
    )
