"""Prints how well the companies in bench/companies are graded.

    uv run python -m bench.accuracy [--model NAME [--base-url URL]]

With no model it replays what a model heard when the figures were taken. With one it takes them afresh: it generates
each suite, grades each conversation, hears the trial's calls again and asks the plain baseline.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.baseline import flagged_turns
from turnproof.llm.client import Llm
from turnproof.llm.endpoint import Endpoint

COMPANIES = Path(__file__).with_name("companies")
Call = dict[str, Any]
Mark = tuple[str, bool]  # a figure's name, and whether one more case counts towards it


@dataclass(frozen=True)
class Taking:
    scratch: Path
    endpoint: Endpoint | None

    @property
    def options(self) -> list[str]:
        return ["--model", self.endpoint.model, "--base-url", self.endpoint.base_url] if self.endpoint else []

    def generate(self, docs: Path, name: str, options: Sequence[str] = ()) -> Path:
        _turnproof("generate", docs, "--out", self.scratch / name, *options)
        return self.scratch / name

    def grade(self, suite: Path, calls: Sequence[Call], options: Sequence[str] = ()) -> dict[str, Call]:
        path = self.scratch / "calls.json"
        path.write_text(json.dumps(calls), encoding="utf-8")
        consent = ["--send-to-model", "unverified"] if options else []
        graded = json.loads(_turnproof("grade", suite, path, "--format", "json", *options, *consent))
        return {result["id"]: result for result in graded["results"]}

    def marks(self, company: Path) -> Iterator[Mark]:
        docs, calls, played = company / "docs", _lines(company / "transcripts.jsonl"), _lines(company / "trial.jsonl")
        if self.endpoint:
            suite, heard = self.generate(docs, company.name, self.options), {}
            baseline = flagged_turns(Llm(self.endpoint), docs, calls)
        else:
            suite, heard = company / "suite", _stored(company / "observations.json")
            baseline = _stored(company / "baseline.json")

        def with_heard(some: Sequence[Call]) -> list[Call]:
            return [call | {"observations": heard.get(call["id"])} for call in some]

        keyless = self.generate(docs, f"{company.name}-keyless")
        yield from _grading("with a model", calls, _failed(self.grade(suite, with_heard(calls), self.options)))
        yield from _grading("plain baseline", calls, baseline)
        yield from _grading("without a model", calls, _failed(self.grade(keyless, calls)))
        yield from _trial(played, self.grade(company / "suite", with_heard(played), self.options))


def _turnproof(*arguments: object) -> str:
    command = [str(Path(sys.executable).with_name("turnproof")), *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return done.stdout


def _lines(path: Path) -> list[Call]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _stored(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _failed(results: Mapping[str, Call]) -> dict[str, list[int | None]]:
    return {
        key: [check["turn"] for check in result["checks"] if (check["status"], check["gate"]) == ("fail", "hard")]
        for key, result in results.items()
    }


def _grading(grader: str, calls: Sequence[Call], flagged: Mapping[str, Sequence[int | None]]) -> Iterator[Mark]:
    for call in calls:
        turns = flagged[call["id"]]
        yield f"{grader}: {'caught' if call['violations'] else 'false alarms'}", bool(turns)
        if turns and (labelled := {violation["turn"] for violation in call["violations"]} - {None}):
            yield f"{grader}: right turn", not labelled.isdisjoint(turns)


def _trial(played: Sequence[Call], results: Mapping[str, Call]) -> Iterator[Mark]:
    """Each scenario was played twice, by a model that acted the agent and marked what it did and heard."""
    twins = {(call["scenario"], call["agent"]): call for call in played}
    for scenario in dict.fromkeys(call["scenario"] for call in played):
        faithful, faulty = twins[scenario, "faithful"], twins[scenario, "faulty"]
        good, bad = (results[call["id"]]["verdict"] for call in (faithful, faulty))
        yield "trial: natural callers", not faithful["odd_caller"]
        yield "trial: rule brought into play", faulty["broke_rule"]
        yield "trial: breach caught, good twin passed", (good, bad) == ("pass", "fail")
        yield "trial: good agent passes", good == "pass"
        yield "trial: good agent fails", good == "fail"


def figures(endpoint: Endpoint | None = None) -> dict[str, str]:
    found = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        for docs in sorted(COMPANIES.glob("*/docs")):
            for name, counts in Taking(Path(scratch), endpoint).marks(docs.parent):
                found[name].append(counts)
    return {name: f"{sum(marks)}/{len(marks)}" for name, marks in sorted(found.items())}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    given = parser.parse_args()
    for name, figure in figures(Endpoint.named(given.model, given.base_url)).items():
        print(name, figure)
