"""What a caller asks when a rule is the answer. Callers never know that answer."""

import re

from generator.wording.persons import as_caller, plain_verb, sentence, without_asides
from turnproof.language.clauses import clauses, lower_first
from turnproof.language.numbers import in_digits
from turnproof.language.values import mentions
from turnproof.language.verbs import DETERMINER, MODAL, base_form, finite_verb, is_imperative, without_opener
from turnproof.models.requirements import Requirement, Value

_AUXILIARY = rf"{MODAL}|am|is|are|was|were|do|does|did"
_CONTRACTED = {"can't": "can not", "cannot": "can not", "won't": "will not", "I'm": "I am", "you'll": "you will",
               "you're": "you are", "I'll": "I will"}  # fmt: skip
_BOUND = (
    r"(?:(?:for|within|in|of|after|by|to|at|on|about|up to|at most|"
    r"at least|no more than|only|just|around|an?|the last|approximately) )*"
)
_PRICE_NOUN = re.compile(r"\s*\b(?:regular )?(?:fee|price|cost|charge|amount|figure|customer pays)s?$", re.I)
_FLYING = r"in \1"  # "for each economy passenger" is asked as "in economy"
_LONGEST = 16  # words


def with_article(noun: str, article: str = "the") -> str:
    if re.match(rf"(?:{DETERMINER}|my)\b", noun, re.I) or re.match(r"\w+ing\b(?: (?:an?|on|by|the)\b|$)", noun):
        return noun
    if article == "a":
        plural = re.search(r"[^s]s$|ation$|ance$", noun)
        return noun if plural else f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"
    return f"the {noun}"


def plural(noun: str) -> str:
    return noun if noun.endswith("s") or noun in ("people", "gb", "tb") else f"{noun}s"


def in_passing(subject: str) -> str:
    """A subject as it stands in mid-sentence. A name ("Plus plan") keeps its capital."""
    named = re.match(r"[A-Z]\w+ (?:plan|tier|package|rate|program)\b|\w+[A-Z]|[A-Z]\w+day\b", subject)
    return subject if named else lower_first(subject)


def topic(subject: str) -> str:
    """ "Office visit, new patient fee" becomes "the office visit for a new patient"."""
    if re.fullmatch(r"(?:\w+ ){1,2}fee", subject):
        return with_article(in_passing(subject))
    head, *details = [part.strip() for part in _PRICE_NOUN.sub("", without_asides(subject)).split(",")]
    phrase = with_article(in_passing(head or subject))
    for detail in filter(None, map(lower_first, details[:1])):
        joins = re.match(r"(?:where|when|if|from|after|for|with|per|first|in|on)\b", detail)
        phrase += f" {detail}" if joins else f" for {with_article(detail, 'a')}"
    return phrase


def _trimmed(predicate: str) -> str:
    """The first thing that the predicate says, without its reasons, lists and asides."""
    first = re.split(
        r"[,;:]| - | (?:because|so|but|for \w+ reasons|at all|either|that|and (?:\w+ )?(?:is|are|will|can))\b",
        predicate,
    )[0]
    return re.sub(r"\b(?:only|also|always|already|just|even|not|never|any longer) ", "", first + " ").strip()


def inverted(clause: str) -> str | None:
    """ "I cannot add bags" becomes "can I add bags". None where the clause is too tangled to turn round."""
    clause = re.sub(r"\b(?:can't|cannot|won't|I'm|you'll|you're|I'll)\b", lambda m: _CONTRACTED[m[0]], clause)
    clause = re.sub(r"n't\b", " not", clause)
    if not (at := finite_verb(clause)) or len(clause[:at].split()) > 7 or "," in clause[:at]:
        return None
    subject = re.sub(
        r"^(?:only|all|even|no) |(?: (?:also|only|always|never|then))+$", "", clause[:at].strip(), flags=re.I
    )
    if re.match(r"(?:it|they|this|that|these|those|nothing|other|anything|everything|which|what)\b", subject, re.I):
        return None
    subject = subject if subject == "I" else in_passing(subject)
    verb, _, rest = clause[at:].partition(" ")
    rest = _trimmed(rest)
    if len(f"{subject} {rest}".split()) > _LONGEST:
        return None
    does = "do" if subject in ("I", "you") or re.search(r"[^s]s\b(?: of|$)| and ", subject) else "does"
    if verb in ("must", "shall", "should", "need", "needs"):
        return f"{does} {subject} have to {rest.removeprefix('to ')}".strip()
    passive = re.fullmatch(r"be (\w+ed)\b(.*)", rest) if verb in ("can", "may") else None
    if passive and (action := base_form(passive[1])):
        doer = "I" if action in ("change", "modify", "cancel", "return", "book", "use") else "you"
        thing = f"my {subject}" if doer == "I" and " " not in subject and not subject.endswith("s") else subject
        return f"can {doer} {action} {thing}{passive[2]}"
    if re.match(rf"(?:{MODAL})\b", rest):
        return None
    if re.fullmatch(_AUXILIARY, verb) or (verb in ("has", "have") and re.match(r"\w+(?:ed|en)\b", rest)):
        return f"{'can' if verb == 'may' else verb} {subject} {rest}".strip()
    return f"{'does' if verb.endswith('s') else 'do'} {subject} {plain_verb(verb)} {rest}".strip()


def yes_or_no(clause: str, *, you_is_caller: bool, orders: bool) -> str | None:
    """The question that a statement answers, or the request that a ban refuses."""
    clause = re.sub(r"^(?:in other cases|otherwise|however|also),? ", "", clause, flags=re.I)
    spoken = as_caller(clause.split(", so ")[-1], you_is_caller=you_is_caller)
    spoken = re.sub(r"\bcan \w+ but not\b|\bcan (?:\w+ ){1,3}but cannot\b", "cannot", spoken)
    order = (
        re.sub(rf"^you (?:{MODAL}) (?=not|never)(?:not )?", "do not ", spoken, flags=re.I)
        if not you_is_caller
        else spoken
    )
    if is_imperative(order) and not orders:
        return None
    if is_imperative(order):
        wanted = _trimmed(re.sub(r"^(?:never )?(?:agree|offer) to ", "", without_opener(order)))
        wanted = re.sub(r"\bone\b", "it", wanted)
        return (
            sentence(f"can you {lower_first(wanted)}", "?")
            if 2 <= len(wanted.split()) <= _LONGEST and base_form(wanted.split()[0])
            else None
        )
    question = inverted(spoken)
    if not question or len(question.split()) <= 3 or re.search(r"\bthem\b|\bit$|anything else", question):
        return None
    return sentence(question.removesuffix(" by me"), "?")


def _from_sentence(clause: str, value: Value, you_is_caller: bool) -> str | None:
    """A wh-question made by taking the value out of its sentence."""
    digits = in_digits(without_asides(clause))
    found = next((mention for mention in mentions(digits) if mention.equals(value)), None)
    if not found or any(mention.start < found.start for mention in mentions(digits)):
        return None
    before = re.sub(rf"\b{_BOUND}$", "", digits[: found.start]).strip()
    after = _trimmed(digits[found.end :])
    if value.kind == "count" and not before and after.startswith("for each"):
        return f"how many {plural(value.unit or '')} do I get {re.sub(r'^for each (.+) passenger$', _FLYING, after)}"
    if not (turned := inverted(as_caller(before, you_is_caller=you_is_caller))):
        return None
    purpose = re.search(r"\bto \w+.*", after) if re.search(r"\b(?:have|get)$", turned) else None
    if value.kind == "duration":
        how = "how soon" if re.search(r"\bwithin $", digits[: found.start]) else "how long"
        return f"{how} {turned} {as_caller(purpose[0]) if purpose else ''}"
    if value.kind == "count":
        return None if re.search(r"\bhave to\b|\bthe$", turned) else f"how many {plural(value.unit or '')} {turned}"
    simple = re.fullmatch(r"(?:is|are) .+|do(?:es)? .+ (?:cost|charge|pay|keep|earn|get)", turned)
    return f"how much {turned}" if value.kind in ("money", "percent") and simple else None


def _count_question(subject: str, unit: str) -> str:
    """ "Duo plan serves" and "Duo plan dinners per box" name the thing, and then what is counted."""
    people = re.sub(r"^person$", "people", unit)
    if (parts := re.fullmatch(r"(.+) (\w+s)", subject)) and base_form(parts[2]) and not unit.startswith(parts[2][:-1]):
        return f"how many {people} does {topic(parts[1])} {base_form(parts[2])}"
    if parts := re.fullmatch(rf"(.+?) ({re.escape(unit.split()[0].removesuffix('s'))}.*)", subject, re.I):
        return f"how many {parts[2].lower()} do I get with {topic(parts[1])}"
    return (
        f"what's {topic(subject)}"
        if re.search(r"speed|limit|allowance|size", subject)
        else f"how many {people} do I get with {topic(subject)}"
    )


def value_questions(
    requirement: Requirement, value: Value, words: list[str], *, you_is_caller: bool = False
) -> list[str]:
    """Ways to ask for one of a requirement's values."""
    alike = [other for other in requirement.values if other.kind == value.kind] or [value]
    subject = " ".join(words) if value != alike[0] and value.kind != "time" else requirement.subject
    about, named = topic(subject), with_article(in_passing(without_asides(subject).replace(",", "")))
    is_ = "are" if re.search(r"[^s]s$", about.split(" for ")[0]) else "is"
    day = re.search(r"[A-Z][a-z]+day", requirement.text)
    by_kind = {
        "money": [f"how much {is_} {about}", f"what do you charge for {about}", f"can you tell me the cost of {about}"],
        "percent": [
            f"what's {about if ',' in subject else named}",
            f"what percentage is {about if ',' in subject else named}",
        ],
        "duration": [f"how long {is_} {about}", f"what's the time frame for {about}"],
        "count": [_count_question(without_asides(subject), value.unit or "of them")],
        "date": [f"when is {about}"],
        "time": [f"what hours are you open on {day[0]}" if day else "what hours are you open"],
        "phone": [f"what number do I call for {about}", f"what's the phone number for {about}"],
    }[value.kind]
    if length := re.match(r"length of (.+)", subject, re.I):
        by_kind = [f"how long is {topic(length[1])}", f"how long does {topic(length[1])} last"]
    elif value.kind == "duration" and re.search(rf"\bwithin {re.escape(value.text)}", requirement.text):
        by_kind = [f"is there a time limit for {about.removeprefix('the ')}"]
    elif value.kind == "phone" and (
        whose := re.search(
            rf"(?:calling|call|[Tt]he) ((?:\w+ ){{1,2}})(?:on|at|is) {re.escape(value.text)}", requirement.text
        )
    ):
        by_kind = [f"what's the phone number for {whose[1] if whose[1][0].isupper() else topic(whose[1])}"]
    elif re.match(r"deadline|minimum|maximum", subject, re.I):
        by_kind = [f"what's {named}", f"can you tell me {named}"]
    said = clauses(requirement.line).action if requirement.line else re.split(r" that ", requirement.action)[-1]
    own = _from_sentence(said, value, you_is_caller or bool(requirement.line))
    if value.kind == "count" and not own and ":" not in requirement.text:
        return []  # a count in running prose that could not be turned into a question
    return [
        sentence(question, "?")
        for question in ([own, *by_kind[:1]] if own and value.kind == "money" else [own] if own else by_kind)
    ]


def open_questions(subject: str) -> list[str]:
    about = topic(subject)
    return [f"Can you tell me about {about}?"]


def spoken_value(value: Value, amount: float) -> str:
    """Another amount of the same thing, as it is written in a line of speech."""
    number = f"{amount:,.0f}" if amount == int(amount) else f"{amount:,.2f}"
    if value.kind == "money":
        return f"{value.text[0]}{number}" if value.text[0] in "€£" else f"${number}"
    if value.kind == "percent":
        return f"{number}%"
    unit = value.unit or ""
    return f"{number} {unit.removesuffix('s') if amount == 1 else plural(unit)}"
