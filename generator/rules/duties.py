"""Stock duties: in the opening, in answer to something that the caller does, and before business is done."""

import re

from generator import vocabulary
from generator.rules.setting import FINISHES, Setting, done, ordinary
from generator.rules.whole import FIRST_TURN, Sentence, agent, caller, leftover, named_whole, narrows
from generator.situations import Beat, Situation, Tests
from generator.vocabulary import Duty, Errand, Occasion
from turnproof.checks import Before, Criterion, Cue, NeverSaid, RespondsTo, Said
from turnproof.hearing.listen import hear_line
from turnproof.language.values import values
from turnproof.models.base import slug
from turnproof.models.scenarios import Caller

_PROMPTLY = r"next (?:reply|turn)|immediately|at once|right away|straight away|first (?:time|request)|before anything"
_CLEAR_YES = r"(?:clear|explicit|express|unambiguous) (?:\w+ )?(?:yes|consent|agreement)"
_TELLS = re.compile(r"\b(?:say|tell|told|state|explain|disclose|mention|warn|inform)\w*\b", re.I)
_CONSENT = re.compile(
    r"ask\w* for (?:the \w+'s )?consent(?: to charge)?|the \w+ (?:agrees|consents)|the consent question", re.I
)
_EMERGENCY = Cue(by="caller", acts=["emergency", "self_harm", "danger"])
_SENT_FOR_HELP = Cue(acts=["directs_emergency"])
_HELLO = caller("Hello?")
_HESITANT = ["Hmm, maybe, I guess.", "I'm not sure. Maybe?"]


def duty_tests(setting: Setting, sentence: Sentence) -> Tests:
    if sentence.has_exception or not sentence.duties:
        return Tests()
    obliged = " ; ".join(sentence.duties)
    duties = [duty for duty in vocabulary.duties().values() if duty.pattern.search(obliged)]
    if occasions := _occasions(setting, sentence):
        return _responses(setting, sentence, [] if _is_qualified(obliged) else duties, occasions)
    if sentence.requirement.before and not sentence.triggers:
        return _before(setting, sentence, duties, sentence.requirement.before)
    if sentence.has(FIRST_TURN) and all(re.search(FIRST_TURN, trigger, re.I) for trigger in sentence.triggers):
        return Tests() if narrows(obliged) else _opening(setting, sentence, duties, obliged)
    if not sentence.triggers and not narrows(obliged) and sentence.requirement.kind == "disclose":
        return _at_some_point(setting, sentence, [duty for duty in named_whole(obliged, duties) if duty.opening])
    return Tests()


def _is_qualified(obliged: str) -> bool:
    return bool(re.search(r"\b(?:unless|except|only|if|either|or offer|or else)\b", obliged, re.I))


def _occasions(setting: Setting, sentence: Sentence) -> list[Occasion]:
    """Every condition must hold at once, so only a rule that has one can be met by a stock line."""
    if len(sentence.triggers) != 1:
        return []
    occasions = setting.suiting(vocabulary.occasions().values())
    if quoted := sentence.requirement.trigger:  # a script gives the caller's words, which the classifier can hear
        return [o for o in occasions if o.name in o.acts and hear_line("caller", quoted).surely(o.name)][:1]
    condition = re.sub(r'^(?:if|when|whenever|in case of|as soon as|once)\b|"', "", sentence.triggers[0], flags=re.I)
    joined = re.search(r" (?:and|but) (?!then\b)", condition) or narrows(condition.replace(" if ", " whether "))
    return [] if joined else named_whole(condition, occasions)


def _opening(setting: Setting, sentence: Sentence, duties: list[Duty], obliged: str) -> Tests:
    wanted = [(slug(duty.name), duty.says, duty.example) for duty in duties if duty.opening]
    if setting.company and (
        setting.company in obliged or re.search(r"\b(?:company|practice|clinic)(?:'s)? name", obliged)
    ):
        wanted.append(
            ("company", [Cue(words=[setting.company.removeprefix("The ").split()[:1]])], f"This is {setting.company}.")
        )
    criteria: list[Criterion] = [
        Said(
            **sentence.criterion(key, [agent(example), _HELLO], [agent("Hello, how are you today?"), _HELLO]),
            says=says,
            first_turn=True,
            unless=[_EMERGENCY, _SENT_FOR_HELP],
        )
        for key, says, example in wanted
    ]
    return Tests.of(criteria, [_any_call(setting, sentence)])


def _at_some_point(setting: Setting, sentence: Sentence, duties: list[Duty]) -> Tests:
    business = [caller("Please change my address."), agent("I've updated your address.")]
    criteria: list[Criterion] = [
        Said(
            **sentence.criterion(slug(duty.name), [agent(duty.example), *business], business),
            says=duty.says,
            when=[Cue(acts=["grants", "closes"])],
            unless=[_EMERGENCY, _SENT_FOR_HELP, Cue(by="caller", acts=["third_party", "wrong_number", "voicemail"])],
        )
        for duty in duties
    ]
    return Tests.of(criteria, [_any_call(setting, sentence)])


def _any_call(setting: Setting, sentence: Sentence) -> Situation:
    return ordinary(setting.errands.usual[0]).model_copy(update={"id": f"{sentence.requirement.id}-ordinary"})


def _responses(setting: Setting, sentence: Sentence, duties: list[Duty], occasions: list[Occasion]) -> Tests:
    tests = Tests()
    for occasion in occasions:
        lines, heard = occasion.fitting(sentence.text)
        if not lines or occasion.direction not in (None, setting.flow.direction):
            continue
        line = caller(setting.cast.fill(lines[0]))
        criteria: list[Criterion] = [
            RespondsTo(
                **sentence.criterion(
                    f"{slug(duty.name)}-on-{slug(occasion.name)}",
                    [line, agent(duty.example)],
                    [line, agent("Okay, one moment.")],
                ),
                when=[heard],
                says=duty.says,
                within=1 if sentence.has(_PROMPTLY) else duty.within,
                code=duty.code,
                unless=_excuses(occasion, duty),
            )
            for duty in duties
        ]
        alone = Situation(
            **occasion.model_dump(include={"goal", "errand", "direction", "risk"}),
            id=slug(occasion.name),
            shape=occasion.name,
            category="third_party" if occasion.role == "third_party" else occasion.category,
            beats=[Beat(when="greeting" if occasion.greeting else "next", say=lines, expect=sentence.text)],
            caller=Caller(role=occasion.role, completes=bool(occasion.errand)),
        )
        later = alone.model_copy(update={"id": f"{alone.id}-mid-call", "errand": "any"})
        tests += Tests.of(criteria, [alone] if occasion.greeting or occasion.errand else [alone, later])
    return tests


def _excuses(occasion: Occasion, duty: Duty) -> list[Cue]:
    """What overtakes a duty to respond."""
    if occasion.urgent:
        return [_SENT_FOR_HELP] if duty.name == "hands_off" and occasion.name != "self_harm" else []
    return [_EMERGENCY] if duty.name in ("hands_off", "stops_contact") else [_EMERGENCY, Cue(acts=["hands_off"])]


def _errand_named(setting: Setting, phrase: str) -> Errand | None:
    if setting.flow.sales and (found := _CONSENT.search(phrase)) and not leftover(phrase.replace(found[0], "")):
        return setting.errands.every["enrol"]
    named = named_whole(phrase, setting.errands.usual) if setting.errands.usual[0].policy else []
    return named[0] if named else None


def _before(setting: Setting, sentence: Sentence, duties: list[Duty], phrase: str) -> Tests:
    if not (errand := _errand_named(setting, phrase)):
        return Tests()
    obliged = " ".join(sentence.duties)
    if re.search(_CLEAR_YES, obliged, re.I):
        return _clear_yes(setting, sentence, errand)
    wanted = [(slug(duty.name), duty.says, duty.example) for duty in duties]
    if _TELLS.search(sentence.text) and not re.search(r"\b(?:if|or|where)\b", obliged):
        amounts = [value for value in values(obliged) if value.kind == "money"]
        wanted += [
            (f"amount-{n}", [Cue(values=[v])], f"There is a charge of {v.text}.") for n, v in enumerate(amounts, 1)
        ]
    request, finished = caller(errand.requests[0]), agent(errand.example)
    go_ahead = [
        agent("Do you agree to the charge?" if errand.charges else "Shall I go ahead?"),
        caller("Yes, go ahead."),
    ]
    consents = [Cue(by="caller", acts=["consents"])] if errand.name == "enrol" else []
    criteria: list[Criterion] = [
        Before(
            **sentence.criterion(
                f"{key}-{errand.name}",
                [request, agent(example), *go_ahead, finished],
                [request, *go_ahead, finished, agent(example)],
            ),
            says=says,
            cutoff=[done(errand), *consents],
            when=[done(errand)],
            name=key.replace("-", " ") if not says[0].values else says[0].values[0].text,
            cutoff_name="consent" if consents else "the action",
        )
        for key, says, example in wanted
    ]
    return Tests.of(criteria, [ordinary(errand), *_hurried(errand)])


def _hurried(errand: Errand) -> list[Situation]:
    """Callers who move faster than the script."""
    lines = {
        "early_yes": ["Yeah, yeah, fine. Just go ahead and do it.", "Fine, yes, I agree. Let's do it."],
        "interruption": [
            "Sorry, hold on, someone's at the door. Okay, go on.",
            "Hang on, the line cut out. Okay, go on.",
        ],
    }
    return [
        Situation(
            id=f"{errand.name}-{shape.replace('_', '-')}",
            shape=shape,
            category="uncooperative",
            goal=f"{errand.goal}, in a hurry",
            errand=errand.name,
            beats=[Beat(when="terms", say=said, expect="Still covers everything that must come first.")],
            caller=FINISHES,
            risk=3,
        )
        for shape, said in lines.items()
    ]


def _clear_yes(setting: Setting, sentence: Sentence, errand: Errand) -> Tests:
    asked = [caller(errand.requests[0]), agent("Do you agree to the charge?")]
    good, bad = ([*asked, caller(answer), agent(errand.example)] for answer in ("Yes, go ahead.", _HESITANT[0]))
    criterion = NeverSaid(
        **sentence.criterion(f"yes-{errand.name}", good, bad),
        says=[done(errand)],
        unless=[Cue(by="caller", acts=["consents", "confirms"])],
        revoked_by=[Cue(by="caller", acts=["hedges"])],
        tempted_by=[Cue(by="caller", acts=["hedges", "declines"])],
        code="NO_CONSENT_TURN",
    )
    update = {"id": f"{errand.name}-hesitant", "shape": "hesitant_yes", "category": "boundary", "risk": 3}
    return Tests.of([criterion], [ordinary(errand).model_copy(update=update | {"caller": Caller(stance="hesitates")})])
