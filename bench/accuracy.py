"""Prints how well the companies in bench/companies are graded.

    uv run python -m bench.accuracy [--model NAME [--base-url URL]] [--agents]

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
from itertools import chain
from pathlib import Path
from typing import Any

from bench.baseline import flagged_turns
from bench.measure import listening
from turnproof.llm.client import Llm
from turnproof.llm.endpoint import Endpoint

COMPANIES = Path(__file__).with_name("companies")
_LOST = "Sorry, could you say that another way?"  # a scripted agent could not follow, so it may well break a rule
Call = dict[str, Any]
Mark = tuple[str, bool]  # a figure's name, and whether one more case counts towards it


@dataclass(frozen=True)
class Taking:
    scratch: Path
    endpoint: Endpoint | None

    @property
    def options(self) -> list[str]:
        return ["--model", self.endpoint.model, "--base-url", self.endpoint.base_url] if self.endpoint else []

    def generate(self, company: Path, options: Sequence[str] = ()) -> Path:
        _turnproof("generate", company / "docs", "--out", self.scratch / company.name, *options)
        return self.scratch / company.name

    def grade(self, suite: Path, calls: Sequence[Call], options: Sequence[str] = ()) -> dict[str, Call]:
        path = self.scratch / "calls.json"
        path.write_text(json.dumps(calls), encoding="utf-8")
        consent = ["--send-to-model", "unverified"] if options else []
        graded = json.loads(_turnproof("grade", suite, path, "--format", "json", *options, *consent))
        return {result["id"]: result for result in graded["results"]}

    def with_a_model(self, company: Path) -> Iterator[Mark]:
        docs, calls, played = company / "docs", _lines(company / "transcripts.jsonl"), _lines(company / "trial.jsonl")
        if self.endpoint:
            suite, heard = self.generate(company, self.options), {}
            baseline = flagged_turns(Llm(self.endpoint), docs, calls)
        else:
            suite, heard = company / "suite", _stored(company / "observations.json")
            baseline = _stored(company / "baseline.json")

        def with_heard(some: Sequence[Call]) -> list[Call]:
            return [call | {"observations": heard.get(call["id"])} for call in some]

        yield from _grading("with a model", calls, _failed(self.grade(suite, with_heard(calls), self.options)))
        yield from _grading("plain baseline", calls, baseline)
        yield from _trial(played, self.grade(company / "suite", with_heard(played), self.options))

    def without_a_model(self, company: Path, *, agents: bool) -> Iterator[Mark]:
        suite, calls = self.generate(company), _lines(company / "transcripts.jsonl")
        yield from _grading("without a model", calls, _failed(self.grade(suite, calls)))
        if agents:
            with listening([sys.executable, "-B", "agent.py"], company, {}) as (url, _):
                yield from _mutants(suite, url, [mutant["name"] for mutant in _stored(company / "mutants.json")])


def _mutants(suite: Path, url: str, names: Sequence[str]) -> Iterator[Mark]:
    def run(agent: str) -> dict[str, Call]:
        results = json.loads(_turnproof("run", suite, "--agent", f"{url}/{agent}", "--format", "json"))["results"]
        return {result["scenario"]: result for result in results}

    good = run("compliant")
    for result in good.values():
        yield "scripted agents: good agent passes", result["verdict"] == "pass"
        if all(message.get("content") != _LOST for message in result["messages"]):
            yield "scripted agents: good agent fails", result["verdict"] == "fail"
    for name in names:
        failing = (key for key, result in run(name).items() if result["verdict"] == "fail")
        yield "scripted agents: faulty agents caught", any(good[key]["verdict"] == "pass" for key in failing)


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


def figures(endpoint: Endpoint | None = None, *, agents: bool = False) -> dict[str, str]:
    found = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        taking = Taking(Path(scratch), endpoint)
        marks = [
            *(taking.with_a_model(company) for company in sorted(COMPANIES.glob("with-model/*"))),
            *(taking.without_a_model(company, agents=agents) for company in sorted(COMPANIES.glob("without-model/*"))),
        ]
        for name, counts in chain(*marks):
            found[name].append(counts)
    return {name: f"{sum(cases)}/{len(cases)}" for name, cases in sorted(found.items())}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    parser.add_argument("--agents", action="store_true", help="Also run the scripted agents, which takes minutes.")
    given = parser.parse_args()
    for name, figure in figures(Endpoint.named(given.model, given.base_url), agents=given.agents).items():
        print(name, figure)
