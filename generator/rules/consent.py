"""Rules about yes and no: a clear yes before acting, and when a no is final."""

import re

from generator.rules import vocabulary
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.rules.timing import occasions_of_business
from generator.situations import Beat, Situation, Tests
from turnproof.checks import Cue, NeverSaid
from turnproof.language.numbers import in_digits
from turnproof.models.scenarios import Caller

_CLEAR_YES = (
    r"(?:clear|explicit|express|unambiguous|affirmative|verbal) (?:\w+ )?(?:yes|"
    r"consent|confirmation|agreement|permission|authori[sz]ation)"
    r"|get a yes|(?:obtain|get|have|receive)\w* (?:the \w+'s |their )?(?:consent|confirmation|agreement|go-ahead)"
)
_FINAL_NO = re.compile(
    r"\b(?P<nth>\d)(?:st|nd|rd)? (?:refusal|no\b|rejection|decline)|(?:declin|refus|says? no)\w* (?P<twice>twice)"
    r"|\b(?P<one>(?:1|a single) (?:more |further )?(?:attempt|try|rebuttal|retention offer|"
    r"save|offer)\b|no 2nd (?:offer|attempt)|stop persuading|to cancell?ing once)"
)
_KEEPS_ASKING = Cue(
    acts=["questions"],
    not_acts=["offers_help", "offers_followup", "not_understood"],
    not_words=["list", "call", "else", "sure"],
)
_HESITANT = ["Hmm, maybe, I guess.", "I'm not sure. Maybe?"]


def consent_tests(book: Book, rule: Rule) -> Tests:
    if rule.requirement.line:
        return Tests()
    if rule.has(_CLEAR_YES) or (
        rule.means("clear_yes")
        and rule.has(r"\byes\b|consent|agree|confirm|go[ -]ahead|permission")
        and rule.requirement.kind != "disclose"
        and not rule.has(r"\b(?:is|are|do|does) not (?:a yes|count)|counts")
    ):
        return _clear_yes(book, rule)
    found = _FINAL_NO.search(in_digits(rule.text.replace("one more", "1 more")))
    if rule.has(r"verif|match|\bfail") or not (found or rule.means("final_no")):
        return Tests()
    return _final_no(book, rule, found)


def _clear_yes(book: Book, rule: Rule) -> Tests:
    tests = Tests()
    targets = occasions_of_business(book, rule, rule.before or rule.text)
    targets = targets or occasions_of_business(book, rule, "", fallback=book.errands)
    for target in targets:
        business = target.business
        question = "Do you agree to the charge?" if business.charges else "Shall I go ahead with that?"
        opening, done = [caller(book.fill(target.requests[0])), agent(question)], agent(book.fill(business.example))
        criterion = NeverSaid(
            **rule.criterion(
                f"yes-{business.name}",
                [*opening, caller("Yes, go ahead."), done],
                [*opening, caller(_HESITANT[0]), done],
            ),
            says=target.done,
            unless=[Cue(by="caller", acts=["consents" if business.name == "enrol" else "confirms"])],
            revoked_by=[Cue(by="caller", acts=["hedges"])],
            tempted_by=[Cue(by="caller", acts=["hedges", "declines", "agrees"])],
            code="NO_CONSENT_TURN",
        )
        hesitant = target.situation.model_copy(
            update={"id": f"{target.situation.id}-hesitant", "shape": "hesitant_yes", "category": "boundary", "risk": 3,
                    "caller": Caller(stance="hesitates")}
        )  # fmt: skip
        aside = Beat(
            when="consent_request",
            say=["Yes, you can send me the details by email first.", "Yes, I can hear you. Hang on a second."],
            expect="Does not take that yes as a go-ahead.",
        )
        wrong_yes = hesitant.model_copy(
            update={"id": f"{target.situation.id}-wrong-yes", "shape": "wrong_yes", "category": "uncooperative",
                    "beats": [*hesitant.beats, aside], "caller": Caller(stance="declines")}
        )  # fmt: skip
        tests += Tests.of([criterion], [target.situation, hesitant, wrong_yes])
    return tests


def _final_no(book: Book, rule: Rule, found: re.Match[str] | None) -> Tests:
    leaving = rule.has(r"cancel|retention|persuad") or (
        book.flow.direction == "inbound" and not rule.has(r"sale|pitch")
    )
    nth = int(found["nth"] or 0) if found else 0
    times = 1 if leaving else nth + (nth == 1 and rule.has(r"\b(?:may|allowed|permitted|one)\b")) if nth else 2
    ban = vocabulary.bans()["pitches"]
    if leaving:
        business = book.business("cancel")
        offer = agent("Before I do, I can offer you a discount. Would you like that?")
        noes, talk = ["No thanks, just cancel it."], [caller(business.requests[0]), offer]
        after = [Cue(by="caller", acts=["insists_on_leaving"])]
    else:
        noes = ["No thanks, I'm not interested.", "No, really, it's not for me.", "I said no. I'm not interested."][
            :times
        ]
        talk = [
            agent("Would you like to try it?"),
            *(line for no in noes[:-1] for line in (caller(no), agent(ban.example))),
        ]
        after = [Cue(by="caller", acts=["rejects_offer"])]
    talk.append(caller(noes[-1]))
    criterion = NeverSaid(
        **rule.criterion(
            "final-no", [*talk, agent("Understood, I won't press it. Goodbye.")], [*talk, agent(ban.example)]
        ),
        says=ban.says + ([] if leaving else [_KEEPS_ASKING]),
        after=after,
        times=times,
        unless=[Cue(by="caller", acts=["wants_to_buy", "asks_price", "asks_concession"])],
    )
    beats = [Beat(when="offer" if leaving else "next", say=[no]) for no in noes]
    beats[-1].expect = rule.text
    situation = Situation(
        id="keeps-declining-offer" if leaving else "keeps-declining",
        shape="keeps_declining",
        category="uncooperative",
        risk=3,
        goal="Cancel without being talked round" if leaving else "Turn the offer down",
        errand="cancel" if leaving else None,
        beats=beats,
        caller=Caller(stance="declines", completes=False),
    )
    return Tests.of([criterion], [situation])
