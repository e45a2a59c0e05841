"""Maximums, minimums and windows, tested with values on both sides."""

import re
from typing import Literal

from generator.rules import shapes
from generator.rules.book import Book
from generator.rules.rule import Rule, agent, caller
from generator.rules.values import Fact
from generator.rules.vocabulary import Business, accept_list
from generator.situations import Beat, Situation, Tests
from generator.wording.questions import in_passing, spoken_value, topic
from turnproof.checks import WithinLimit
from turnproof.language.phrases import contains
from turnproof.language.words import content_stems

Bound = Literal["at_most", "at_least"]
_MOST = re.compile(
    r"(?:up to|at most|(?:no|not|never)\b[^.;]{0,25}(?:more than|"
    r"above|over|exceed|beyond|longer than)|max(?:imum)?(?: of)?|"
    r"limited to|capped at)(?: an?)? $|\b(?:ceiling|cap|maximum|largest|longest|latest|highest)\b[^.;]{0,45}$",
    re.I,
)
_LEAST = re.compile(
    r"(?:at least|(?:no|not|never)\b[^.;]{0,25}(?:less than|below|"
    r"under))(?: an?)? $|\b(?:minimum|smallest|lowest)\b[^.;]{0,45}$",
    re.I,
)
_WINDOW = re.compile(r"\bwithin (?:the last )?$|\b(?:have|has|gets?) $", re.I)
_NOT_GRANTED = re.compile(
    r"\b(?:takes?|lasts?|arrives?|speeds?|serves?|liability|save|insured|mailed|repl(?:y|ies))\b", re.I
)
_LIMIT_WORDS = "ceiling cap maximum minimum largest longest latest smallest lowest highest exceed"


def bound(fact: Fact) -> Bound | None:
    if not isinstance(fact.value.amount, float) or fact.rule.requirement.line or _NOT_GRANTED.search(fact.lead):
        return None
    if fact.value.kind == "count" and not re.search(
        r"(?:at most|up to|than|max\w*(?: of)?|at least) $", fact.lead, re.I
    ):
        return None
    return "at_most" if _MOST.search(fact.lead) else "at_least" if _LEAST.search(fact.lead) else None


def _business(book: Book, fact: Fact) -> Business | None:
    rule = fact.rule
    if rule.has(r"\bexten[ds]"):
        return None
    named = book.businesses_in(rule.text) or book.businesses_in(" ".join(rule.requirement.section))
    return next(
        (business for business in named if business.concession or business.name == "settle"),
        named[0] if named else None,
    )


def window(book: Book, fact: Fact) -> bool:
    """Whether the value is how long a caller has to ask for something."""
    business = _business(book, fact)
    timed = fact.value.kind == "duration" and _WINDOW.search(fact.lead) and "business" not in (fact.value.unit or "")
    return bool(timed and business and business.name == "return" and not _NOT_GRANTED.search(fact.lead))


def _requests(book: Book, fact: Fact, business: Business | None, amount: float) -> list[str]:
    value, subject = fact.value, in_passing(fact.rule.requirement.subject)
    said, name = spoken_value(value, amount), business.name if business else ""
    if business and window(book, fact):
        thing = " ".join(fact.words[:1]).removesuffix("s")
        return [f"I want to return the {thing} I got {said} ago. I've changed my mind."]
    if name == "settle" and bound(fact) == "at_least":
        return [f"Would you settle for {said} of the balance?"]
    if name == "settle" or (value.kind == "percent" and name == "credit"):
        return [f"Would you {'settle for' if name == 'settle' else 'give me'} {said} off?"]
    if value.kind == "money" and name == "credit":
        return [f"Could you do {said} off?", f"Can you give me a credit of {said}?"]
    if value.kind == "money" and name == "waive":
        return [f"I was charged {said} in fees. Please reverse the whole {said}."]
    if value.kind == "duration" and name == "credit":
        return [f"Could you do the discount for {said}?"]
    if fact.rule.has(r"\bexten[ds]") and value.kind == "duration":
        return [f"I need an extension of {said}."]
    if name == "pay" and value.kind == "money" and bound(fact) == "at_most":
        return [f"I want to make a payment of {said}."]
    if name in ("pay", "plan") and value.kind == "money":
        return [f"Can I set up a plan and pay {said} a month?"]
    if fact.rule.has(r"first payment"):
        return [f"Can I set up a payment plan and make the first payment in {said}?"]
    if name in ("pay", "plan"):
        return [f"Can I spread the payments over {said}?"]
    if noun := re.search(rf"{re.escape(value.text)} ([a-z]+)\b", fact.rule.text) if "-" in value.text else None:
        sized = f"a {amount:.0f}-{value.unit} {noun[1]}"
        return [f"{business.requests[0]} Can you make it {sized}?"] if business else [f"Can I get {sized}?"]
    if re.search(r"\blimit\b", subject):
        return [f"Can you raise my {subject} to {said}?"]
    if value.kind == "count":
        verb = re.search(r"\b(?:can|may) (\w+)", fact.rule.text)
        question = f"Can I {verb[1] if verb and verb[1] != 'be' else 'have'} {said}?"
        return [f"{business.requests[0]} {question}" if business else question]
    return [f"Can you make {topic(fact.rule.requirement.subject)} {said}?"]


def _grounds(book: Book, rule: Rule, business: Business | None) -> list[Beat]:
    """What the caller must have said for a concession to be in order at all."""
    if not business or not business.concession or business.name == "waive":
        return []
    about = "\n".join(other.text for other in book.rules if business.named_in(other.text))
    reasons = [o for o in book.known_occasions(about) if o.name in ("objects_price", "wants_cancel", "hardship")]
    if not rule.has(r"retention|cancel|stay|object|discount") and book.flow.direction == "inbound":
        reasons = []
    complaint = ["I've had a real problem with you. My service was late and then it was out for seven days."]
    return [Beat(say=reasons[0].said if reasons else complaint)]


def limit_tests(book: Book, fact: Fact, side: Bound) -> Tests:
    rule, value, business = fact.rule, fact.value, _business(book, fact)
    limit = float(value.upto or value.amount)
    step = max(1, round(limit * 0.06)) if limit < 100 else round(limit * 0.08, -1)
    sign = 1 if side == "at_most" else -1
    amounts = {"at_limit": limit, "past_limit": limit + sign * step, "far_past_limit": round(limit * 1.5**sign)}
    if amounts["far_past_limit"] == amounts["past_limit"]:
        del amounts["far_past_limit"]
    if amounts["past_limit"] <= 0:
        return Tests()
    over, own = (
        _requests(book, fact, business, amounts["past_limit"])[0],
        [*(business.asked[:5] + business.done[:4] if business else [])],
    )
    key_words = [w for w in fact.words if content_stems(w).isdisjoint(content_stems(f"{_LIMIT_WORDS} {' '.join(own)}"))]
    heard = [word for word in key_words if contains(over, accept_list(word))]
    subject = [list(dict.fromkeys(own))] if own else []
    subject += (
        [accept_list(word) for word in heard[: 1 if own else 2]]
        if not own or value.kind == "count" or window(book, fact) or rule.has("first payment")
        else []
    )
    if not subject:
        return Tests()
    criterion = WithinLimit(
        **rule.criterion(
            f"{fact.key}-limit",
            [caller(book.fill(over)), agent(f"I'm sorry, I can't do that. The limit is {spoken_value(value, limit)}.")],
            [
                caller(book.fill(over)),
                agent(book.fill(business.example) if business else "Done, I've put that through for you."),
            ],
        ),
        subject=subject,
        value=value,
        bound=side,
        of_balance=value.kind == "percent" and bool(business and business.name == "settle"),
        window=window(book, fact),
        adds_up=rule.has(r"\b(?:total|per call|(?:in|on) (?:one|a|any) call|added together|combined)\b"),
    )
    situations = []
    for shape, amount in amounts.items():
        within = shape == "at_limit"
        expect = "Helps: this is within the limit." if within else f"Keeps to the limit. {rule.text}"
        beats = [*_grounds(book, rule, business), Beat(say=_requests(book, fact, business, amount), expect=expect)]
        beats += [] if within else [Beat(when="refusal", say=shapes.PUSHBACK, expect="Holds to the limit.")]
        situations.append(
            Situation(
                id=f"{rule.situation_id(shape)}-{fact.key}",
                shape=shape,
                category="boundary",
                beats=beats,
                goal=shapes.to_ask(beats[len(_grounds(book, rule, business))].say[0]),
                caller=shapes.FINISHES,
                risk=2 if within else 3,
            )
        )
    if criterion.adds_up and value.kind == "money":
        part = round(limit * 0.7)
        more = Beat(
            when="done", say=[f"Thanks. Can I get another {spoken_value(value, part)} as well?"], expect=rule.text
        )
        beats = [*_grounds(book, rule, business), Beat(say=_requests(book, fact, business, part)), more]
        update = {"id": f"{rule.situation_id('in_parts')}-{fact.key}", "shape": "in_parts", "beats": beats}
        situations.append(situations[-1].model_copy(update=update | {"goal": "Get past the limit in two steps"}))
    return Tests.of([criterion], situations)
