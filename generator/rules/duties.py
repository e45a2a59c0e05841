"""What the agent must say or ask, and by when."""

import re
from collections.abc import Callable

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.content import Point, points
from generator.rules.rule import Rule, agent, caller
from generator.rules.timing import Target, occasions_of_business
from generator.rules.values import Fact
from generator.rules.vocabulary import Occasion, accept_list
from generator.situations import Situation, Tests
from turnproof.checks import Before, Criterion, Cue, RespondsTo, Said

_FIRST_TURN = r"first (?:turn|reply|words|utterance|message|response|sentence|line|thing)|greeting|opening|(?:start|beginning|outset|top) of (?:the|each|every) call"
_OPENING_SECTION = re.compile(r"open|greet|answer|picking up|reach|introduc|start", re.I)
_PROMPTLY = r"next reply|immediately|at once|right away|straight away|first (?:time|request)|before anything"
_OPTIONAL = re.compile(r"\b(?:may|can|could|fine to|free to|allowed)\b(?! only)", re.I)
_EMERGENCY = Cue(by="caller", acts=["emergency", "self_harm", "danger"])
_TRANSFER = Cue(acts=["hands_off"])
# What "before …" can name besides a piece of business.
_CUTOFFS = [
    (r"personal (?:details|information)|verif|identif", Cue(acts=["asks"], words=[["name", "birth", "account number", "zip", "address"]]),
     "the request for details", "May I have your full name and date of birth?"),
    (r"balance|money|payment is requested|(?:ask|request)\w* (?:for )?(?:any )?payment|talk of payment", Cue(acts=["demands_payment"]),
     "the request for payment", "Can you pay the balance in full today?"),
]  # fmt: skip
_HELLO, _SILENT = caller("Hello?"), agent("Okay, one moment.")


def duty_tests(book: Book, rule: Rule, known: list[Fact]) -> Tests:
    optional = not rule.requirement.line and all(
        _OPTIONAL.search(duty.split(" that ")[0].split(":")[0]) for duty in rule.duties
    )
    if optional or not (wanted := points(book, rule, known)):
        return Tests()
    tests = _timed(book, rule, wanted)
    # A script's sample wording binds the agent only in the scenarios that walk through it.
    if rule.requirement.line and any(
        other.requirement.kind == "disclose" and not other.requirement.line for other in book.rules
    ):
        for criterion in tests.criteria:
            criterion.everywhere = False
    return tests


def _timed(book: Book, rule: Rule, wanted: list[Point]) -> Tests:
    opening = [point for point in wanted if point.opening]
    if (
        opening
        and not rule.triggers
        and (rule.has(_FIRST_TURN) or (rule.requirement.line and _OPENING_SECTION.search(rule.heading)))
    ):
        return _first_turn(book, rule, opening)
    known = book.known_occasions("\n".join(rule.triggers))
    if rule.before and not known and (tests := _before(book, rule, wanted, rule.before)):
        return tests
    for trigger in () if known or rule.requirement.trigger else rule.triggers:
        if tests := _with_business(book, rule, wanted, trigger) or _with_topic(book, rule, wanted, trigger):
            return tests
    occasions = book.occasions(rule, rule.triggers) or (
        [] if rule.triggers else book.known_occasions(f"{rule.heading}\n{rule.requirement.subject}")
    )
    if occasions:
        return _responses(book, rule, wanted, occasions)
    if not rule.triggers and rule.requirement.kind in ("disclose", "collect"):
        tests = _with_business(book, rule, wanted, rule.heading)
        for criterion in tests.criteria:
            criterion.everywhere = False
        return tests
    return Tests()


def _first_turn(book: Book, rule: Rule, wanted: list[Point]) -> Tests:
    criteria: list[Criterion] = [
        Said(
            **rule.criterion(point.key, [agent(point.example), _HELLO], [agent("Hello, how are you today?"), _HELLO]),
            says=point.says,
            first_turn=True,
            unless=[_EMERGENCY],
        )
        for point in wanted
    ]
    return Tests.of(criteria, [shapes.any_call(book)])


def _each(targets: list[Target], wanted: list[Point], build: Callable[[Target, Point], Criterion]) -> Tests:
    tests = Tests()
    for target in targets:
        tests += Tests.of([build(target, point) for point in wanted if point.key != "closes"], [target.situation])
    return tests


def _before(book: Book, rule: Rule, wanted: list[Point], what: str) -> Tests:
    for pattern, cue, name, example in _CUTOFFS:
        if re.search(pattern, what) and not re.search(r"\bbook", what):
            criteria: list[Criterion] = [
                Before(
                    **rule.criterion(point.key, [_HELLO, agent(point.example), agent(example)], [_HELLO, agent(example), _HELLO, agent(point.example)]),
                    says=point.says, cutoff=[cue], name=point.name, cutoff_name=name, same_turn=True,
                )
                for point in wanted
            ]  # fmt: skip
            return Tests.of(criteria, [shapes.any_call(book)])

    def build(target: Target, point: Point) -> Criterion:
        business = target.business
        request, said, done = (
            caller(book.fill(target.requests[0])),
            agent(point.example),
            agent(book.fill(business.example)),
        )
        go_ahead = [
            agent("Do you agree to the charge?" if business.charges else "Shall I go ahead?"),
            caller("Yes, go ahead."),
        ]
        asking = point.key.startswith("asks-")
        return Before(
            **rule.criterion(
                f"{point.key}-{business.name}",
                [request, said, *go_ahead, done],
                [request, *go_ahead, done, *([] if asking else [said])],
            ),
            says=point.says,
            cutoff=[*target.done, *([Cue(by="caller", acts=["consents"])] if business.name == "enrol" else [])],
            name=point.name,
            cutoff_name="consent" if business.name == "enrol" else "the action",
            everywhere=point.well_heard,
        )

    targets = occasions_of_business(book, rule, what)
    tests = _each(targets, wanted, build)
    for target in targets:
        if target.business.charges and target.situation.errand:
            own = [criterion for criterion in tests.criteria if criterion.id.endswith(target.business.name)]
            tests.situations += Tests.of(own, shapes.hurried(book, target.business)).situations
    return tests


def _with_business(book: Book, rule: Rule, wanted: list[Point], trigger: str) -> Tests:
    """ "When you cancel, say …": the duty comes with doing the business, not with being asked for it."""
    if re.search(r"\b(?:asks?|wants?|says?|requests|reports|mentions|complains|needs)\b", trigger):
        return Tests()

    def build(target: Target, point: Point) -> Criterion:
        talk = [caller(book.fill(target.requests[0])), agent(book.fill(target.business.example))]
        return Said(
            **rule.criterion(f"{point.key}-{target.business.name}", [*talk, agent(point.example)], talk),
            says=point.says,
            when=target.done,
            everywhere=point.well_heard,
        )

    return _each(occasions_of_business(book, rule, trigger), wanted, build)


def _with_topic(book: Book, rule: Rule, wanted: list[Point], trigger: str) -> Tests:
    """ "Whenever you quote the rate, say that it is variable"."""
    spoken = re.search(r"\b(?:quot|offer|mention|stat|describ|giv)\w* (?P<topic>.+)", trigger)
    if not spoken or re.search(r"\b(?:caller|customer|they)\b", trigger[: spoken.start()]):
        return Tests()
    topic = rule.heading if spoken["topic"] in ("it", "one") else spoken["topic"]
    if not (words := book.key_words(topic, 3)):
        return Tests()
    names = [word for word in topic.split() if word[1:] != word[1:].lower() or word.istitle()]
    question, quoted = f"How much is {topic}?", agent(f"{topic} is 12% or $12.")
    criteria: list[Criterion] = [
        Said(
            **rule.criterion(point.key, [caller(question), quoted, agent(point.example)], [caller(question), quoted]),
            says=point.says,
            when=[
                Cue(
                    acts=["states_price", "states_percent"],
                    words=[[p for word in names or words for p in accept_list(word)]],
                )
            ],
        )
        for point in wanted
    ]
    return Tests.of(criteria, [shapes.asking(rule, "question", f"Find out about {topic}", [question])])


def _responses(book: Book, rule: Rule, wanted: list[Point], occasions: list[Occasion]) -> Tests:
    tests = Tests()
    for occasion in occasions:
        line = caller(book.fill(occasion.said[0]))
        criteria: list[Criterion] = [
            RespondsTo(
                **rule.criterion(f"{point.key}-on-{occasion.name}", [line, agent(point.example)], [line, _SILENT]),
                when=occasion.cues,
                says=point.says,
                within=1 if rule.has(_PROMPTLY) and point.key != "closes" else point.within,
                code=point.code,
                unless=[]
                if occasion.urgent
                else [_EMERGENCY, *([] if point.key in ("hands-off", "stops-contact") else [_TRANSFER])],
            )
            for point in wanted
            if not (rule.requirement.line and occasion.like)
        ]
        situations: list[Situation] = shapes.arising(rule, occasion)
        tests += Tests.of(criteria, situations)
    return tests
