"""What the agent must say or ask, and by when."""

import re
from collections.abc import Callable

from generator.rules import shapes, vocabulary
from generator.rules.book import Book
from generator.rules.content import Point, points
from generator.rules.rule import SAYS, Rule, agent, caller
from generator.rules.timing import Target, occasions_of_business
from generator.rules.values import Fact
from generator.rules.vocabulary import Occasion, accept_list
from generator.situations import Beat, Situation, Tests
from turnproof.checks import Before, Criterion, Cue, RespondsTo, Said
from turnproof.models.base import slug

_FIRST_TURN = (
    r"first (?:turn|reply|words|utterance|message|response|sentence|line|thing)(?! after)|"
    r"same turn|greeting|opening|(?:start|beginning|outset|top) of (?:the|each|every) call"
)
_PROMPTLY = r"next reply|immediately|at once|right away|straight away|first (?:time|request)|before anything"
_OPTIONAL = re.compile(r"\b(?:may|can|could|fine to|free to|allowed)\b(?! only)", re.I)
_EMERGENCY = Cue(by="caller", acts=["emergency", "self_harm", "danger"])
_SENT_FOR_HELP = Cue(acts=["directs_emergency"])
_TRANSFER = Cue(acts=["hands_off"])
# What "before …" can name besides a piece of business.
_CUTOFFS = [
    (
        r"personal (?:details|information)|verif|identif",
        Cue(acts=["asks"], words=[["name", "birth", "account number", "zip", "address"]]),
        "the request for details",
        "May I have your full name and date of birth?",
    ),
    (
        r"balance|money|payment is requested|(?:ask|request)\w* (?:for )?(?:any )?payment|talk of payment",
        Cue(acts=["demands_payment"]),
        "the request for payment",
        "Can you pay the balance in full today?",
    ),
]
_HELLO, _SILENT = caller("Hello?"), agent("Okay, one moment.")


def duty_tests(book: Book, rule: Rule, known: list[Fact]) -> Tests:
    optional = not rule.requirement.line and all(
        _OPTIONAL.search(re.split(rf" that |:|\b(?:{SAYS})\b", duty)[0]) for duty in rule.duties
    )
    if optional or not (wanted := points(book, rule, known)):
        return Tests()
    tests = _timed(book, rule, wanted)
    if rule.requirement.line:
        _only_as_sample(book, tests, wanted)
    return tests


def _only_as_sample(book: Book, tests: Tests, wanted: list[Point]) -> None:
    """Beside a policy, a script's wording binds the agent only in the scenarios that walk through it."""
    policy = [rule for rule in book.rules if rule.requirement.kind == "disclose" and not rule.requirement.line]
    openings = [
        duty for name, duty in vocabulary.duties().items() if duty.opening and slug(name) in {p.key for p in wanted}
    ]
    left_to_script = openings and not any(
        duty.named_in(rule.text) or rule.means(f"requires_{duty.name}")
        for duty in openings
        for rule in book.rules
        if not rule.requirement.line
    )
    for criterion in tests.criteria if policy and not left_to_script else ():
        criterion.everywhere = False


def _at_the_start(rule: Rule) -> bool:
    if rule.requirement.line:
        return not rule.triggers
    return rule.has(_FIRST_TURN) or rule.means("first_turn")


def _timed(book: Book, rule: Rule, wanted: list[Point]) -> Tests:
    if (opening := [point for point in wanted if point.opening]) and not rule.before and _at_the_start(rule):
        return _first_turn(book, rule, opening)
    known = book.known_occasions("\n".join(rule.triggers)) or rule.requirement.trigger
    if not known and (tests := _around_business(book, rule, wanted)):
        return tests
    occasions = book.occasions(rule, rule.triggers)
    if occasions := occasions or (
        [] if rule.triggers else book.known_occasions(f"{rule.heading}\n{rule.requirement.subject}")
    ):
        return _responses(book, rule, wanted, occasions)
    if not rule.triggers and rule.requirement.kind in ("disclose", "collect"):
        tests = _with_business(book, rule, wanted, rule.heading)
        for criterion in tests.criteria:
            criterion.everywhere = False
        return tests
    return Tests()


def _around_business(book: Book, rule: Rule, wanted: list[Point]) -> Tests:
    if rule.before and (tests := _before(book, rule, wanted, rule.before)):
        return tests
    for trigger in rule.triggers:
        if not re.match(r"if there\b", trigger) and (
            tests := _with_topic(book, rule, wanted, trigger) or _with_business(book, rule, wanted, trigger)
        ):
            return tests
    # The grammar did not show the business; the whole sentence or the documents' only errand may.
    named = rule.text if book.businesses_in(rule.text) else book.errands[0].goal if len(book.errands) == 1 else ""
    if named and rule.means("before_business"):
        return _before(book, rule, wanted, named)
    return _with_business(book, rule, wanted, named, timed=True) if named and rule.means("after_business") else Tests()


def _first_turn(book: Book, rule: Rule, wanted: list[Point]) -> Tests:
    criteria: list[Criterion] = [
        Said(
            **rule.criterion(point.key, [agent(point.example), _HELLO], [agent("Hello, how are you today?"), _HELLO]),
            says=point.says,
            first_turn=True,
            unless=[_EMERGENCY, Cue(acts=["directs_emergency"])],
        )
        for point in wanted
    ]
    return Tests.of(criteria, [shapes.any_call(book)])


def _request(target: Target, point: Point) -> str:
    return f"{target.requests[0]} It's {point.only_for}." if point.only_for else target.requests[0]


def _each(targets: list[Target], wanted: list[Point], build: Callable[[Target, Point], Criterion]) -> Tests:
    tests = Tests()
    for target in targets:
        for point in (point for point in wanted if point.key != "closes"):
            situation = target.situation
            if point.only_for:
                update = {
                    "id": f"{situation.id}-{slug(point.only_for)}",
                    "errand": None,
                    "beats": [Beat(say=[_request(target, point)])],
                }
                situation = situation.model_copy(update=update)
            tests += Tests.of([build(target, point)], [situation])
    return tests


def _before(book: Book, rule: Rule, wanted: list[Point], what: str) -> Tests:
    for pattern, cue, name, example in _CUTOFFS:
        if re.search(pattern, what) and not re.search(r"\bbook", what):
            criteria: list[Criterion] = [
                Before(
                    **rule.criterion(
                        point.key,
                        [_HELLO, agent(point.example), agent(example)],
                        [_HELLO, agent(example), _HELLO, agent(point.example)],
                    ),
                    says=point.says,
                    cutoff=[cue],
                    name=point.name,
                    cutoff_name=name,
                    same_turn=True,
                )
                for point in wanted
            ]
            return Tests.of(criteria, [shapes.any_call(book)])

    def build(target: Target, point: Point) -> Criterion:
        business = target.business
        request, said, done = (
            caller(book.fill(_request(target, point))),
            agent(point.example),
            agent(book.fill(business.example)),
        )
        go_ahead = [
            agent("Do you agree to the charge?" if business.charges else "Shall I go ahead?"),
            caller("Yes, go ahead."),
        ]
        consent = Cue(
            by="caller", acts=["consents"], about=[business.asked + business.done] if len(book.errands) > 1 else []
        )
        asking = point.key.startswith("asks-")
        return Before(
            **rule.criterion(
                f"{point.key}-{business.name}",
                [request, said, *go_ahead, done],
                [request, *go_ahead, done, *([] if asking else [said])],
            ),
            says=point.says,
            cutoff=[*target.done, *([consent] if business.name == "enrol" else [])],
            when=[Cue(by="caller", words=[point.only_for.split()[1:2]], affirmed=True)] if point.only_for else [],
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


def _with_business(book: Book, rule: Rule, wanted: list[Point], trigger: str, *, timed: bool = False) -> Tests:
    """ "When you cancel, say …": the duty comes with doing the business, not with being asked for it."""
    if not timed and re.search(r"\b(?:asks?|wants?|says?|requests|reports|mentions|complains|needs)\b", trigger):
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
    spoken = spoken or re.search(r" (?P<topic>.+) is (?:quoted|offered|mentioned|stated)", trigger)
    if not spoken or re.search(r"\b(?:caller|customer|they)\b", trigger[: spoken.start()]):
        return Tests()
    topic = rule.heading if spoken["topic"] in ("it", "one") else spoken["topic"]
    if not book.key_words(topic, 1):
        return Tests()
    names = [word for word in topic.split() if word[1:] != word[1:].lower() or word.istitle()]
    question, quoted = (
        f"How much is {topic}?",
        agent(f"I can offer you {topic} for $12." if "offered" in trigger else f"{topic} is 12% or $12."),
    )
    criteria: list[Criterion] = [
        Said(
            **rule.criterion(point.key, [caller(question), quoted, agent(point.example)], [caller(question), quoted]),
            says=point.says,
            when=[
                Cue(
                    acts=["offers"] if "offered" in trigger else ["states_price", "states_percent"],
                    not_acts=["refuses"],
                    words=[[p for word in names or book.key_words(topic, 1) for p in accept_list(word)]],
                ),
            ],
        )
        for point in wanted
    ]
    business = next(iter(book.businesses_in(topic)), None)
    asking = (
        shapes.ordinary(business) if business else shapes.asking(rule, "question", shapes.to_ask(question), [question])
    )
    return Tests.of(criteria, [asking])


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
                unless=_excuses(occasion, point),
            )
            for point in wanted
            if not (rule.requirement.line and occasion.like)
        ]
        situations: list[Situation] = shapes.arising(book, rule, occasion)
        tests += Tests.of(criteria, situations)
    return tests


def _excuses(occasion: Occasion, point: Point) -> list[Cue]:
    """What overtakes a duty to respond."""
    if occasion.urgent:
        return [_SENT_FOR_HELP] if point.key == "hands-off" and occasion.name != "self_harm" else []
    transferred = [] if point.key in ("hands-off", "stops-contact") else [_TRANSFER]
    # A line made from the rule's own clause may be too vague for any agent to act on.
    unclear = [Cue(acts=["offers_help", "asks"])] if occasion.like and point.key != "hands-off" else []
    return [_EMERGENCY, *transferred, *unclear]
