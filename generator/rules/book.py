"""What all the documents say together, which each single rule is read against."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from generator import people
from generator.rules import vocabulary
from generator.rules.rule import Rule
from generator.rules.vocabulary import Business, Occasion
from generator.wording.persons import alternatives, circumstance
from generator.wording.questions import with_article
from turnproof.acts.classifier import classify_all
from turnproof.checks import Cue
from turnproof.hearing.listen import hear_line
from turnproof.language.clauses import CALLER
from turnproof.language.words import content_stems, content_words, stem
from turnproof.models.base import slug
from turnproof.models.records import Records
from turnproof.models.requirements import Requirement
from turnproof.models.scope import Flow

# Words that every policy uses, and that so pick nothing out.
_COMMON = content_stems(
    f"{CALLER.replace('|', ' ')} agent assistant representative collector staff call phone line request fee price cost "
    "charge amount figure regular plan limit total dollars day week month year hour business time one make "
    "take give get go use say tell ask include apply available allow offer provide pay number item length good know "
    "way thing may full clear given taken made said told"
)
_ASIDES = ["list", "hold", "pause", "note", "link"]  # things granted on the way to the main business
_DONE = [
    "done",
    "taken care",
    "sorted",
    "consider it",
    "all set",
    "through",
    "booked",
    "filed",
    "submitted",
    "sent",
    "placed",
    "processed",
    "confirmed",
    "set up",
    "opened",
    "ordered",
    "started",
]
_OFFER = re.compile(r"\b([A-Z][\w+]+) (plan|tier|package|bundle|membership)\b")
_NOT_A_NAME = {"The", "Any", "Each", "Monthly", "Payment", "Regular", "This", "Your", "Their", "Annual", "Longest"}


class Book:
    def __init__(self, requirements: Sequence[Requirement], flow: Flow, company: str | None) -> None:
        self.rules = [Rule(requirement) for requirement in requirements]
        classify_all(("policy", rule.text) for rule in self.rules if not rule.requirement.line)
        self.flow, self.company = flow, company
        self.text = "\n".join(rule.text for rule in self.rules)
        self._frequency = Counter(word for rule in self.rules for word in content_stems(rule.text))

    @cached_property
    def you_is_caller(self) -> bool:
        """Terms of service address the customer; a policy addresses the agent."""
        return len(re.findall(r"\byour?\b", self.text, re.I)) > 2 * len(re.findall(rf"\b(?:{CALLER})s?\b", self.text))

    @cached_property
    def cast(self) -> people.Cast:
        """The people in criteria's examples."""
        return people.draw(Random(0), health=True, debt=True)

    @cached_property
    def customer(self) -> Records:
        return Records(customer=self.cast.records.customer)

    @cached_property
    def amounts(self) -> set[float | str]:
        return {value.amount for rule in self.rules for value in rule.requirement.values}

    def fill(self, line: str) -> str:
        records = self.cast.records
        known = {**records.customer.model_dump(), **(records.debt.model_dump() if records.debt else {})}
        return re.sub(r"\{(\w+)\}", lambda match: known.get(match[1], match[0]), self.cast.fill(line))

    def key_words(self, text: str, most: int, *, besides: Iterable[str] = ()) -> list[str]:
        """The words that best tell the text apart from the rest of the documents, in the text's order."""
        skipped = _COMMON | content_stems(" ".join(besides))
        found = {stem(word): word for word in content_words(text) if stem(word) not in skipped and word.isalpha()}
        rarest = sorted(found, key=lambda key: self._frequency[key])[:most]
        return [word for key, word in found.items() if key in rarest]

    @cached_property
    def offers(self) -> list[str]:
        """The names of the plans on sale."""
        subjects = "\n".join(rule.requirement.subject for rule in self.rules if rule.requirement.values)
        return sorted({f"{name} {noun}" for name, noun in _OFFER.findall(subjects) if name not in _NOT_A_NAME})

    def business(self, name: str, near: str = "") -> Business:
        """The business with its object filled in: the one that `near` names, else the documents' commonest."""
        entry = vocabulary.businesses()[name]
        thing = next((thing for thing in entry.objects if thing.split()[-1] in near.lower()), None)
        thing = thing or self._usual_object(entry)
        offers = [f" for the {offer}" for offer in self.offers] or [""]

        def filled(text: str, offer: str = "") -> str:
            return (
                text.replace("{object}", thing)
                .replace("{an_object}", with_article(thing, "a"))
                .replace("{for_offer}", offer)
            )

        requests = list(dict.fromkeys(filled(line, offer) for line in entry.requests for offer in offers))
        plans = [offer.split()[0] for offer in self.offers] if name == "enrol" else []
        return entry.model_copy(
            update={
                "asked": entry.asked + plans,
                "done": entry.done + plans,
                "requests": requests,
                "goal": filled(entry.goal),
                "example": filled(entry.example),
            }
        )

    def _usual_object(self, entry: Business) -> str:
        about = self._mentions[entry.name].lower()
        named = [thing for thing in entry.objects if thing in about] or entry.objects[-1:]
        return max(named, key=about.count, default="")

    @cached_property
    def _mentions(self) -> dict[str, str]:
        return {
            name: "\n".join(rule.text for rule in self.rules if entry.named_in(rule.text))
            for name, entry in vocabulary.businesses().items()
        }

    def businesses_in(self, text: str) -> list[Business]:
        names = [name for name, entry in vocabulary.businesses().items() if entry.named_in(text)]
        if (
            not names
            and self.flow.sales
            and re.search(r"\b(?:consent|go-ahead|agree\w*|(?:the|an) order|sale)\b", text)
        ):
            names = ["enrol"]
        if "pay" in names and "settle" in names:
            names.remove("settle")
        return [self.business(name, text) for name in names]

    def business_behind(self, text: str) -> list[Business]:
        """Looser than `businesses_in`: "a dispute will succeed" is about opening disputes."""
        stems = content_stems(text)
        return self.businesses_in(text) or [
            self.business(name)
            for name in vocabulary.businesses()
            if stem(vocabulary.businesses()[name].done[0]) in stems and name != "return"
        ]

    @cached_property
    def errands(self) -> list[Business]:
        """The business that this agent is there to do: what its duties are timed against."""
        timing = "\n".join(f"{rule.before or ''}\n{' '.join(rule.triggers)}\n{rule.heading}" for rule in self.rules)
        names = [name for name, entry in vocabulary.businesses().items() if entry.named_in(timing)]
        names = names or [name for name, about in self._mentions.items() if about.count("\n") >= 1]
        found = [self.business(name) for name in dict.fromkeys([*(["enrol"] if self.flow.sales else []), *names])]
        if self.flow.direction == "outbound":
            return [business for business in found if business.charges] or [b for b in found if not b.inbound]
        return [business for business in found if not business.concession]

    def done(self, business: Business) -> list[Cue]:
        """The agent says that it has done the business, by name or as the answer to a request for it."""
        errands = {errand.name for errand in self.errands}
        others = [other for other in vocabulary.businesses().values() if other.name != business.name]
        rivals = {word for other in others for word in other.done[:2] if word not in _DONE or other.name in errands}
        excluded = sorted(rivals - {*business.done, *business.asked} | {*business.not_done})
        named = Cue(
            acts=["grants"], words=[business.done], affirmed=True, not_acts=["refuses"], not_words=business.not_done
        )
        unnamed = named.model_copy(
            update={"words": [_DONE[:4]], "about": [business.asked[:4]], "not_words": excluded + _ASIDES}
        )
        if not business.concession:
            named.words, named.not_words = (
                [business.done[:3] + business.asked[:1]],
                excluded if business.name == "book" else business.not_done,
            )
            the_only_one = errands == {business.name} or (business.name == "pay" and self._only_payments)
            unnamed.words, unnamed.about = [_DONE + business.done], [] if the_only_one else [business.asked]
        return [named, unnamed, *([Cue(acts=["changes_record"], words=[business.tools])] if business.tools else [])]

    @property
    def _only_payments(self) -> bool:
        return self.flow.direction == "outbound" and all(errand.family == "payment" for errand in self.errands)

    def occasions(self, rule: Rule, conditions: Sequence[str]) -> list[Occasion]:
        """What a caller does to meet any of the conditions."""
        found: dict[str, Occasion] = {}
        for condition in conditions:
            for occasion in self._occasions(rule, condition):
                found.setdefault(occasion.name, occasion)
        meant = [occasion for occasion in self.meant_occasions(rule) if occasion.name not in found]
        if meant and len(found) == 1:
            found = {name: occasion for name, occasion in found.items() if not occasion.like}
        return [*found.values(), *meant]

    def meant_occasions(self, rule: Rule) -> list[Occasion]:
        """The known occasions that the rule is about, whether or not its grammar sets them apart."""
        named = self.known_occasions("\n".join(rule.triggers))
        meant = (
            occasion.narrowed(rule.text)
            for occasion in vocabulary.occasions().values()
            if rule.means(f"when_{occasion.name}") and occasion.hinted_at(" ".join(rule.triggers) or rule.text)
        )
        return named or list(meant)[:1]

    def known_occasions(self, text: str) -> list[Occasion]:
        return [occasion.narrowed(text) for occasion in vocabulary.occasions().values() if occasion.named_in(text)]

    def _occasions(self, rule: Rule, condition: str) -> list[Occasion]:
        if re.search(r"\b(?:event|case|situation)s? (?:in this|below)\b|\bany of (?:these|the following)\b", condition):
            siblings = (other for other in self.rules if other.requirement.section == rule.requirement.section)
            return self.known_occasions("\n".join(trigger for other in siblings for trigger in other.triggers))
        if rule.requirement.trigger and (quoted := re.findall(r'"([^"]+)"', condition)):
            return [occasion for line in quoted for occasion in self._heard_in(line)]
        known = self.known_occasions(condition)
        if any(occasion.urgent for occasion in known):
            return [occasion for occasion in known if occasion.urgent]
        others = [option for option in alternatives(condition) if not self.known_occasions(option)]
        if (
            known
            and (len(others) == 1 or re.search(r"\bsays? (?:that|they)\b|in whatever", condition))
            and not re.search(r", or (?:has|is|\w+s) ", condition)
        ):
            return known
        lines = filter(
            None,
            (circumstance(option, you_is_caller=self.you_is_caller) for option in others if _about_the_caller(option)),
        )
        return [*known, *(own_occasion(line) for line in lines if re.search(r"\b(?:I|[Mm]y|me|There's)\b", line))]

    def _heard_in(self, line: str) -> list[Occasion]:
        heard = hear_line("caller", line)
        known = [o for o in vocabulary.occasions().values() if len(o.acts) == 1 and heard.surely(*o.acts)]
        return known[:1] or [own_occasion(line)]


def _about_the_caller(clause: str) -> bool:
    """ "Once it has shipped" and "if someone else answers" are nothing that the caller would say."""
    return not re.match(r"(?:money|it has|it is (?!an? )|(?:some|any)one else|everything|there)", clause, re.I)


def own_occasion(line: str) -> Occasion:
    """An occasion that the vocabulary does not know, recognised by its likeness to the caller's line."""
    return Occasion(
        name=f"says-{slug(' '.join(content_words(line)), 6)}", like=[line], lines=[line], goal=f'Get help: "{line}"'
    )
