"""What the rows share. Each thing is made when the first row needs it, so that any row can be run alone."""

import json
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from bench import inputs, peers
from bench.doors import Cli, Service, serving
from bench.measure import Cost, Failed, listening

SCENARIOS = 300


class Made(NamedTuple):
    cost: Cost
    suite: Any  # a folder from the CLI, and a path of the API from the service


@dataclass
class Setting:
    data: Path
    scratch: Path
    servers: ExitStack
    relay: Path | None
    deepeval_programs: Path | None
    promptfoo_programs: Path | None
    _suites: dict[tuple[str, Path], Made] = field(default_factory=dict)

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def cli(self) -> Cli:
        """With a home of its own, so that no command gains from an earlier one."""
        return Cli(self.folder())

    def rehearse(self) -> None:
        """Caches the bytecode, and fetches the sentence model if this machine lacks it."""
        cli = self.cli()
        cli("generate", inputs.policy(cli.folder, 1))

    @property
    def policy(self) -> Path:
        return self.data / "corpus/policies/tau2_airline.md"

    @property
    def companies(self) -> list[Path]:
        return sorted(docs.parent for docs in self.data.glob("arena/*/docs"))

    @property
    def company(self) -> Path:
        """The one whose suite is exported, run and graded."""
        return self.companies[-1]

    @cached_property
    def deepeval(self) -> peers.Peer | None:
        return self.deepeval_programs and peers.deepeval(self.deepeval_programs, self.policy, self.folder())

    @cached_property
    def promptfoo(self) -> peers.Peer | None:
        return self.promptfoo_programs and peers.promptfoo(self.promptfoo_programs, self.policy, self.folder())

    @cached_property
    def agent(self) -> str:
        url, _ = self.servers.enter_context(listening([sys.executable, "-B", "agent.py"], self.company, {}))
        return f"{url}/compliant"

    @cached_property
    def service(self) -> Service:
        return self.servers.enter_context(serving(self.folder(), {"TURNPROOF_AGENTS": f"instant={self.agent}"}))

    def generated(self, company: Path) -> Made:
        if (key := ("CLI", company)) not in self._suites:
            cli = self.cli()
            cost = cli("generate", company / "docs", "--count", SCENARIOS, "--out", "suite")
            self._suites[key] = Made(cost, cli.folder / "suite")
        return self._suites[key]

    def uploaded(self, company: Path) -> Made:
        if (key := ("HTTP", company)) not in self._suites:
            self._suites[key] = Made(*self.service.generate(sorted((company / "docs").iterdir()), SCENARIOS))
        return self._suites[key]

    def play(self, agent: str, *options: object) -> tuple[Cost, list[dict[str, Any]]]:
        cli, suite = self.cli(), self.generated(self.company).suite
        cost = cli("run", suite, "--agent", agent, *options, "--format", "json", "--output", "out.json", fine=(0, 1))
        return cost, all_played(json.loads((cli.folder / "out.json").read_text("utf-8")))

    @cached_property
    def played(self) -> tuple[Cost, list[dict[str, Any]]]:
        return self.play(self.agent)


def all_played(report: dict[str, Any]) -> list[dict[str, Any]]:
    """A run that stops early is quick for the wrong reason."""
    results = [result for result in report["results"] if result["verdict"] != "error"]
    if len(results) != SCENARIOS:
        raise Failed(f"Only {len(results)} of {SCENARIOS} conversations were played to their end.")
    return results
