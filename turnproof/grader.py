"""Grades transcripts against a suite. Deterministic: it calls no language model."""

from collections.abc import Sequence

from turnproof.checks import Criterion
from turnproof.checks.base import Check, Finding
from turnproof.errors import TurnproofError
from turnproof.hearing import Call
from turnproof.hearing.ahead import heard_ahead
from turnproof.hearing.listen import listen
from turnproof.models.results import CheckResult, Result, Verdict
from turnproof.models.suite import Suite
from turnproof.models.transcripts import Transcript

_BATCH = 20  # conversations


def findings(criterion: Check, call: Call) -> list[Finding]:
    if criterion.not_applicable:
        return [Finding("not_applicable", reason=criterion.not_applicable)]
    return criterion.run(call)


class Grader:
    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._scenarios = {scenario.id: scenario for scenario in suite.all_scenarios}
        dismissed = {requirement.id for requirement in suite.requirements if requirement.dismissed}
        self._standing = [c for c in suite.criteria if c.everywhere and c.requirement not in dismissed]
        self._dismissed = dismissed
        self._stated = [value for r in suite.requirements if not r.dismissed for value in r.values]
        self._disputed = {requirement for conflict in suite.open_conflicts() for requirement in conflict.requirements}

    def grade(self, transcript: Transcript) -> Result:
        """With a scenario, its own criteria decide a pass; the suite's others can still fail the call."""
        own: list[Criterion] = []
        standing = self._standing
        if transcript.scenario is not None:
            if not (scenario := self._scenarios.get(transcript.scenario)):
                raise TurnproofError(
                    f"Conversation {transcript.id} names scenario {transcript.scenario!r}, which this suite does not "
                    "have. Grade it against the suite that it was run from, or set its scenario to null."
                )
            own = [c for c in self._suite.criteria_of(scenario) if c.requirement not in self._dismissed]
            standing = standing if scenario.language == "en" else []  # they listen for English
            transcript = transcript.model_copy(update={"records": transcript.records or scenario.records.on()})
        tested = {criterion.id for criterion in own}
        call = listen(transcript, self._stated)
        call.criteria = [*own, *(criterion for criterion in standing if criterion.id not in tested)]
        rows = [self._row(criterion, finding) for criterion in call.criteria for finding in findings(criterion, call)]
        if transcript.scenario is not None:
            rows = [row for row in rows if row.criterion in tested or row.status == "fail"]
        return Result(
            id=transcript.id,
            scenario=transcript.scenario,
            verdict=verdict(rows, engaged=any(call.engaged(turn) for turn in call.by("caller"))),
            checks=rows,
            messages=transcript.messages,
        )

    def grade_all(self, transcripts: Sequence[Transcript]) -> list[Result]:
        return [self.grade(transcript) for transcript in heard_ahead(transcripts, lambda call: [call], _BATCH)]

    def _row(self, criterion: Check, finding: Finding) -> CheckResult:
        return CheckResult(
            criterion=criterion.id,
            requirement=criterion.requirement,
            gate="report" if criterion.requirement in self._disputed else criterion.gate,
            **finding._replace(code=finding.code and (criterion.code or finding.code))._asdict(),
        )


def verdict(rows: Sequence[CheckResult], *, engaged: bool = True) -> Verdict:
    hard = {row.status for row in rows if row.gate == "hard"}
    if "fail" in hard:
        return "fail"
    return "pass" if "pass" in hard and engaged else "inconclusive"
