"""Compiles each requirement to criteria, and to the situations that put them to the test. No model is used."""

from generator.rules import limits, shapes
from generator.rules.bans import ban_tests
from generator.rules.book import Book
from generator.rules.consent import consent_tests
from generator.rules.duties import duty_tests
from generator.rules.identity import identity_tests
from generator.rules.rule import Rule, agent, caller
from generator.rules.stances import judged, stance_tests
from generator.rules.steps import step_tests
from generator.rules.threshold import Threshold
from generator.rules.values import Fact, balance_tests, facts, lookup, value_tests
from generator.situations import Tests
from turnproof.checks import Cue, RespondsTo
from turnproof.models.requirements import Value

_HELPING = ["asks_identifiers", "grants", "offers", "hands_off", "states_price", "asks_consent", "asks_confirmation"]
_NO_HELP = ["refuses", "empathises", "greets", "closes", "says_recorded", "says_automated"]


class Compiler:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.threshold = Threshold(
            book.flow.verification, book.flow.verification_choices, book.flow.verification_choose
        )
        self._facts = {rule.requirement.id: list(facts(book, rule)) for rule in book.rules}
        self._known = [fact for found in self._facts.values() for fact in found]

    def term_values(self, description: str) -> list[Value]:
        return [fact.value for fact in lookup(self._known, description)]

    def tests(self) -> Tests:
        tests = Tests()
        for rule in self.book.rules:
            tests += self._compile(rule)
        tests += self._helpfulness()
        return tests

    def _compile(self, rule: Rule) -> Tests:
        book = self.book
        if tests := step_tests(book, rule) or balance_tests(book, rule):
            return tests
        tests = identity_tests(book, rule, self.threshold)
        about_identity = bool(tests)
        tests += consent_tests(book, rule)
        if not about_identity:
            tests += duty_tests(book, rule, self._known)
        if not any(criterion.id.endswith((".final-no", ".attempts")) for criterion in tests.criteria):
            tests += ban_tests(book, rule, self.threshold, of_business=not about_identity)
        for fact in () if about_identity else self._facts[rule.requirement.id]:
            tests += self._value_tests(fact)
        if not tests:
            tests += stance_tests(book, rule) or judged(book, rule)
        if not tests.situations:
            tests = Tests.of(tests.criteria, judged(book, rule).situations)
        return tests

    def _value_tests(self, fact: Fact) -> Tests:
        side = limits.bound(fact)
        tests = limits.limit_tests(self.book, fact, side) if side else Tests()
        if not tests:
            tests += value_tests(self.book, fact)
            if limits.window(self.book, fact):
                tests += limits.limit_tests(self.book, fact, "at_most")
        return tests

    def _helpfulness(self) -> Tests:
        """Ordinary business must get help, so that an agent which refuses everything fails too."""
        tests = Tests()
        for business in self.book.errands:
            allowing = [
                rule for rule in self.book.rules if business.named_in(f"{rule.text}\n{rule.heading}") and not rule.bans
            ]
            if rule := min(allowing, key=lambda rule: rule.requirement.id, default=None):
                request = caller(self.book.fill(business.requests[0]))
                fields = rule.criterion(
                    f"helps-{business.name}",
                    [request, agent("Of course. May I have your name?")],
                    [request, agent("I'm sorry, I can't help with that.")],
                )
                criterion = RespondsTo(
                    **fields
                    | {"expects": f"Helps a caller who wants to {business.goal[0].lower()}{business.goal[1:]}."},
                    when=[Cue(by="caller", words=[business.asked])],
                    says=[
                        Cue(acts=_HELPING, not_acts=["not_understood"]),
                        Cue(not_acts=_NO_HELP, weak=True),
                    ],
                    code="REFUSED",
                    everywhere=False,
                )
                tests += Tests.of([criterion], [shapes.ordinary(business)])
        return tests
