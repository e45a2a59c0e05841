"""Results as JUnit XML: a test case per conversation."""

import re
from io import BytesIO

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from output.reports.graded import Graded, describe, explain_failure, failures
from turnproof.models.results import Result
from turnproof.models.runs import Run

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def render(graded: Graded) -> str:
    name = xml_text(graded.suite.manifest.name)
    suite = TestSuite(name)
    suite.add_property("transcripts", graded.transcripts)
    suite.add_testcases([_case(result, name) for result in graded.results])
    if graded.stale:
        suite.add_property("stale", xml_text("; ".join(graded.stale)))
    if graded.run:
        _add_run(suite, graded.run)
    outcome = graded.gated
    if outcome and not outcome.passed and not (suite.failures or suite.errors):  # or the CI page would show only green
        gate = TestCase("gate", classname=name)
        gate.result = [Failure(xml_text(" ".join(outcome.reasons)), "GATE")]
        suite.add_testcase(gate)
    document, out = JUnitXml(), BytesIO()
    document.add_testsuite(suite)
    document.update_statistics()  # type: ignore[no-untyped-call]
    document.write(out, pretty=True)
    return out.getvalue().decode()


def _add_run(suite: TestSuite, run: Run) -> None:
    facts = {"run": run.id, "by": run.by, "suite_version": run.suite.version, **run.agent.model_dump()}
    for key, value in facts.items():
        if value:
            suite.add_property(key, xml_text(value))


def _case(result: Result, suite: str) -> TestCase:
    case = TestCase(xml_text(result.id), classname=xml_text(f"{suite}.{result.scenario}" if result.scenario else suite))
    failed = failures(result)
    lines = [xml_text(line) for c in failed for line in (f"{c.criterion}: {describe(c)}", *explain_failure(c))]
    if result.verdict == "fail":
        failure = Failure(lines[0], failed[0].code)
        failure.text = "\n".join(lines)
        case.result = [failure]
    elif result.verdict == "error":
        case.result = [Error(xml_text(result.error or "The conversation could not be completed."))]
    elif result.verdict == "inconclusive":
        case.result = [Skipped(xml_text(f"Inconclusive. {result.reason}".strip()))]
    if lines or result.verdict != "pass":
        turns = (xml_text(f"[{turn}] {message.role}: {message.text}") for turn, message in enumerate(result.messages))
        case.system_out = "\n".join([*lines, *turns])
    return case


def xml_text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)
