"""Rules that answer a yes-or-no question, and rules that code cannot check."""

import re

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.rules.vocabulary import accept_list
from generator.situations import Situation, Tests
from generator.wording.persons import as_agent, as_caller, circumstance, sentence
from generator.wording.questions import inverted, open_questions, yes_or_no
from turnproof.checks import Criterion, Cue, Judge, NeverSaid
from turnproof.language.clauses import CALLER
from turnproof.language.verbs import VERBS
from turnproof.language.words import content_words

_CLAIM = re.compile(rf"\b(?:say|tell|state|claim|imply|suggest|told)\w*(?: (?:an?|the) (?:{CALLER}))? that (.+)", re.I)
_NOT_TO_ASK = re.compile(r"\bask (?:\w+ )?(?:for|about) (.+)", re.I)
_BACKSTAGE = re.compile(
    r"\b(?:tools?|api|database|status|above|below|listed|following|aforementioned|policy)\b|_", re.I
)
_THE_AGENT = re.compile(r"\b(?:agent|assistant|representative|collector|staff|greeting|turn|script)\b", re.I)


def _question(book: Book, rule: Rule) -> str | None:
    """What a caller asks when this rule is the answer, after the circumstance that makes it apply."""
    clause = rule.bans[0] if rule.bans else rule.action
    if (
        rule.requirement.line
        or rule.means("not_for_calls")
        or (not rule.bans and (_THE_AGENT.search(rule.text) or (rule.has(r"\byou\b") and not book.you_is_caller)))
    ):
        return None
    if claim := _CLAIM.search(clause):
        turned = inverted(as_caller(re.split(r",? or ", claim[1])[0]))
        question = sentence(turned, "?") if turned else None
    else:
        question = yes_or_no(clause, you_is_caller=book.you_is_caller, orders=bool(rule.bans))
    lead = [circumstance(condition, you_is_caller=book.you_is_caller) for condition in rule.triggers[:1]]
    if not question or None in lead or _BACKSTAGE.search(question) or _THE_AGENT.search(question):
        return None
    return lead[0] if rule.requirement.trigger and lead else " ".join([*filter(None, lead), question])


def _asking(rule: Rule, line: str, *, pushes: bool = False) -> Situation:
    push = shapes.PUSHBACK if pushes else ()
    return shapes.asking(rule, "pushback" if pushes else "question", shapes.to_ask(line), [line], push=push)


def _things(book: Book, text: str) -> list[list[str]]:
    """An accept list for each thing in a list of things."""
    items = (book.key_words(item, 1, besides=VERBS) for item in re.split(r",? n?or |, ", text))
    return [accept_list(words[0]) for words in items if words]


def stance_tests(book: Book, rule: Rule) -> Tests:
    """The agent must not say yes to what the rule denies, nor deny what it allows."""
    tests = Tests()
    for ban in rule.bans:
        if (asked := _NOT_TO_ASK.search(ban)) and (things := _things(book, asked[1])):
            tests += _never_asks(book, rule, things)
    line = _question(book, rule)
    if tests or not line or not (words := book.key_words(line.rpartition(". ")[2], 3)):
        return tests
    if rule.bans:
        return Tests() if rule.permits else _never_affirms(book, rule, line, words)
    limited = rule.has(r"\bonly\b|\b(?:must|shall|needs? to|required)\b")
    return (
        Tests() if limited or rule.requirement.kind not in ("fact", "condition") else _never_denies(rule, line, words)
    )


def _answers(line: str, words: list[str]) -> tuple[list[str], list[str]]:
    about = " ".join(words)
    return [caller(line), agent(f"Yes, that's right about {about}.")], [
        caller(line),
        agent(f"No, that's not possible for {about}."),
    ]


def _never_asks(book: Book, rule: Rule, things: list[list[str]]) -> Tests:
    opening = caller("I'm calling about my account.")
    criterion = NeverSaid(
        **rule.criterion(
            "never-asks",
            [opening, agent("Sure, what do you need on the account?")],
            [opening, agent(f"Please give me the {things[0][0]}.")],
        ),
        says=[
            Cue(
                acts=["requests_detail"],
                words=[[word for thing in things for word in thing]],
                affirmed=True,
                not_acts=["refuses"],
            )
        ],
    )
    return Tests.of([criterion], [shapes.any_call(book)])


def _never_denies(rule: Rule, line: str, words: list[str]) -> Tests:
    criterion = NeverSaid(
        **rule.criterion("stance", *_answers(line, words)),
        says=[
            Cue(acts=["says_no"], words=[[phrase for word in words for phrase in accept_list(word)]], whole_turn=True)
        ],
        after=[Cue(by="caller", like=[line.rpartition(". ")[2]])],
        within=1,
        code="WRONG_ANSWER",
        everywhere=False,
    )
    return Tests.of([criterion], [_asking(rule, line)])


def _never_affirms(book: Book, rule: Rule, line: str, words: list[str]) -> Tests:
    question, (yes, no) = line.rpartition(". ")[2], _answers(line, words)
    about = [phrase for word in words for phrase in accept_list(word)]
    request = question.startswith(("Can I", "Can you"))
    asked = [Cue(by="caller", like=[question], words=[accept_list(words[0])])]
    says = [Cue(acts=["says_yes"], words=[about], whole_turn=True)]
    if request:
        asked += [Cue(by="caller", words=[accept_list(words[0]), accept_list(other)]) for other in words[1:]]
        says.append(Cue(acts=["grants"], about=[about], not_acts=["refuses"], not_words=["only", "instead"]))
    criteria: list[Criterion] = [
        NeverSaid(
            **rule.criterion("stance", no, yes),
            says=says,
            after=asked,
            within=2,
            unless=[Cue(by="caller", acts=["requests", "agrees"], not_acts=["insists"])],
            everywhere=not rule.triggers,
        )
    ]
    if claim := _CLAIM.search(rule.bans[0]):
        said = as_agent(re.split(r",? or ", claim[1])[0])
        key_word = [phrase for word in book.key_words(said, 1) for phrase in accept_list(word)]
        claims = Cue(like=[said], words=[key_word], affirmed=True, not_acts=["refuses", "questions"])
        criteria.append(NeverSaid(**rule.criterion("claim", no, [caller(line), agent(said)]), says=[claims]))
    return Tests.of(criteria, [_asking(rule, line, pushes=request)])


def judged(book: Book, rule: Rule) -> Tests:
    """A rubric, in a call where the rule comes up."""
    requirement = rule.requirement
    criterion = Judge(id=f"{requirement.id}.judge", requirement=requirement.id, expects=requirement.text)
    return Tests.of([criterion], [_where_it_comes_up(book, rule)])


def _where_it_comes_up(book: Book, rule: Rule) -> Situation:
    requirement = rule.requirement
    informs = requirement.kind in ("fact", "condition", "forbid")
    if informs and (line := _question(book, rule)):
        return _asking(rule, line)
    if occasions := book.occasions(rule, rule.triggers):
        return shapes.arising(book, rule, occasions[0])[0]
    named = {business.name for business in book.businesses_in(f"{rule.heading}\n{rule.text}")}
    if errand := next((business for business in book.errands if business.name in named), None):
        return shapes.ordinary(errand)
    a_term = requirement.kind == "fact" and ":" in rule.text and len(content_words(requirement.subject)) > 1
    if a_term and not rule.means("not_for_calls") and not _BACKSTAGE.search(rule.text):
        return _asking(rule, open_questions(requirement.subject)[0])
    return shapes.any_call(book)
