"""Requirements that give different values for the same thing.

A false conflict switches off hard gates, so two values conflict only when they are about the same thing,
under the same conditions, and neither has an equally good match that agrees with it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from turnproof.language.numbers import in_digits
from turnproof.language.values import Mention, mentions
from turnproof.language.words import content_stems, content_words, stem
from turnproof.models.requirements import Conflict, Requirement

# Words that any statement of a value may use or leave out.
_NEUTRAL = content_stems(
    """price cost fee charge pay rate amount plan package tier dollar say tell ask state told explain agent assistant
    caller customer user patient get run last take length long period come go offer total regular standard today right
    month monthly week weekly year yearly annual annually day daily mo yr term number phone call reach give allow bill
    sign set apply receive within request made make unit usd"""
)
_GENRE = content_stems(
    """policy script sheet schedule faq guide handbook step overview summary pricing detail information note section
    question common sales telesales pitch close closing opening disclosure required key rule general conduct page"""
)
_PERIODS = {
    "month": r"monthly|(?:per|a|each|every|/) ?mo(?:nth)?\b",
    "week": r"weekly|(?:per|a|each|every|/) ?w(?:ee)?k\b",
    "year": r"yearly|annual|(?:per|a|each|every|/) ?y(?:ea)?r\b",
    "day": r"daily|(?:per|a|each|every|/) ?(?:day|night)\b",
}
# A value that holds only for a time, a place or a group is another value, not a rival one.
_SCOPE = re.compile(
    r"\b(?:promo\w*|introductory|intro|discount\w*|sale|special|first|additional|extra|second|renew\w*|trial|student|"
    r"senior|military|resident|effective|starting|until|previous\w*|formerly|was|save|off|usual|typical\w*|minimum|"
    r"least|after|non|out)\b|(?<=\bin )(?-i:[A-Z][a-z]+)",
    re.I,
)
_JOINT = re.compile(r"[;,] |\. | (?:and|but|or|then|with|(?-i:plus)) | \+ | ?[()]")


@dataclass(frozen=True, slots=True)
class _Claim:
    requirement: Requirement
    mention: Mention
    topic: frozenset[str]  # the words of the clause that holds the value
    words: frozenset[str]  # the words of the whole requirement
    scope: frozenset[str]
    period: str | None


def _clause(text: str, mention: Mention, rivals: Sequence[Mention]) -> str:
    """The part of the text about one value: it ends at a joint between that value and the next."""
    start, end = 0, len(text)
    for other in rivals:
        if other.end <= mention.start and (joints := list(_JOINT.finditer(text, other.end, mention.start))):
            start = max(start, joints[-1].end())
        elif other.start >= mention.end and (joint := _JOINT.search(text, mention.end, other.start)):
            end = min(end, joint.start())
    return text[start:end]


def _claims(requirement: Requirement) -> Iterator[_Claim]:
    text = requirement.line if requirement.line and mentions(requirement.line) else requirement.text
    found = [m for m in mentions(text) if m.kind != "count" or m.unit]
    dates = {str(m.readings[0]) for m in found if m.kind == "date"} if any(m.kind != "date" for m in found) else set()
    conditions = " ".join(requirement.conditions)
    for mention in found:
        if (dates and mention.kind == "date") or mention.text in in_digits(conditions):
            continue
        clause = _clause(in_digits(text), mention, found)
        if sum(other.kind == mention.kind and other.text in clause for other in found) > 1:
            continue
        period = next((name for name, said in _PERIODS.items() if re.search(said, clause, re.I)), None)
        topic = content_stems(clause.replace(mention.text, " ")) - _NEUTRAL - {"hour", "minut", "busi"}
        scope = {stem(word.lower()) for word in _SCOPE.findall(clause)} | dates
        scope |= {f"{m.readings[0]}{m.unit}" for m in mentions(conditions)}
        yield _Claim(requirement, mention, topic, content_stems(f"{text} {conditions}"), frozenset(scope), period)


def _modifiers(claim: _Claim) -> dict[str, set[str]]:
    found = defaultdict(set)
    for phrase in re.split(r"[.,:;()]", ". ".join((claim.requirement.text, *claim.requirement.section))):
        for modifier, head in pairwise(phrase.lower().split()):
            if content_words(modifier) and modifier.isalpha() and stem(modifier) not in _NEUTRAL | _GENRE:
                found[stem(head)].add(stem(modifier))
    return found


def _contrast(one: _Claim, other: _Claim) -> bool:
    """Whether they name two sorts of one thing, as "Gold card" and "Silver card" do."""
    ours, theirs = _modifiers(one), _modifiers(other)
    heads = (head for head in ours.keys() & theirs.keys() if content_words(head) and head not in _GENRE)
    return any(ours[head] - other.words - theirs[head] and theirs[head] - one.words - ours[head] for head in heads)


def _heading(claim: _Claim) -> frozenset[str]:
    return content_stems(" ".join(claim.requirement.section[-1:])) - _NEUTRAL - _GENRE


def _document(claim: _Claim) -> str:
    return claim.requirement.source.document if claim.requirement.source else ""


def _likeness(one: _Claim, other: _Claim) -> float:
    """From 0, for claims about different things, to 1."""
    small, large = sorted((one.topic, other.topic), key=len)
    if not small or not small <= large or one.scope != other.scope or not one.mention.could_be(other.mention.value()):
        return 0
    if one.period and other.period and one.period != other.period:
        return 0
    for claim, rival in ((one, other), (other, one)):
        condition = content_stems(" ".join(claim.requirement.conditions)) - _NEUTRAL
        if not claim.requirement.trigger and not condition <= rival.words:
            return 0
        if _SCOPE.search(" ".join(claim.requirement.section[-1:])) and not _heading(claim) & (
            rival.words | _heading(rival)
        ):
            return 0
    likeness = len(small) / len(large)
    if _document(one) == _document(other):
        apart = one.requirement.section != other.requirement.section
        if likeness < 1 or not apart or (_heading(one) | _heading(other)) - one.words - other.words:
            return 0
    same_charge = one.mention.kind == "money" and one.period and one.period == other.period
    return likeness if (likeness >= 0.5 or same_charge) and not _contrast(one, other) else 0


def _agree(one: _Claim, other: _Claim) -> bool:
    return one.mention.equals(other.mention.value()) or other.mention.equals(one.mention.value())


def conflicts(requirements: Sequence[Requirement]) -> list[Conflict]:
    claims = [claim for requirement in requirements for claim in _claims(requirement)]
    by_word = defaultdict(list)
    for at, claim in enumerate(claims):
        for word in claim.topic:
            by_word[claim.mention.kind, word].append(at)
    matches: list[dict[int, float]] = []
    for claim in claims:
        near = sorted({at for word in claim.topic for at in by_word[claim.mention.kind, word]})
        others = (at for at in near if claims[at].requirement is not claim.requirement)
        matches.append({at: score for at in others if (score := _likeness(claim, claims[at]))})

    def is_rival(at: int, to: int) -> bool:
        """Whether the second is the best match that the first has in that document, and the only reading of it."""
        there = (
            k
            for k, score in matches[at].items()
            if score >= matches[at][to] and _document(claims[k]) == _document(claims[to])
        )
        return all(_agree(claims[k], claims[to]) for k in there)

    groups: list[set[str]] = []
    for at, claim in enumerate(claims):
        for to in matches[at]:
            if at < to and not _agree(claim, claims[to]) and is_rival(at, to) and is_rival(to, at):
                pair = {claim.requirement.id, claims[to].requirement.id}
                groups = [*(g for g in groups if not g & pair), pair.union(*(g for g in groups if g & pair))]
    sides = [[requirement for requirement in requirements if requirement.id in group] for group in groups]
    return [
        Conflict(subject=min(side, key=lambda r: r.kind != "fact").subject, requirements=[r.id for r in side])
        for side in sides
    ]
