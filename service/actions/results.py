"""What is done with a results file afterwards: comparing it with another, and reading a sample of it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from output.reports.results_json import FORMAT_VERSION
from runner import comparison, sampling
from turnproof import audit
from turnproof.errors import TurnproofError
from turnproof.models.results import Result
from turnproof.models.runs import Stop


class _Versioned(BaseModel):
    version: str


class _Run(BaseModel):
    id: str | None = None
    stopped: Stop | None = None
    data_routes: list[str] = []
    scenarios: dict[str, _Versioned] = {}


class ResultsFile(BaseModel):
    """Only what is read back, so that files from `grade` and from other versions serve too."""

    format_version: int = FORMAT_VERSION
    transcripts: str = "unverified"
    run: _Run = _Run()
    results: list[Result]
    sha256: str = ""


@dataclass(frozen=True)
class Compared:
    comparison: comparison.Comparison
    edited: set[str]  # scenarios that are not the same test in both files
    unfinished: list[Path]  # the files whose runs were stopped before their end

    @property
    def failed(self) -> bool:
        return self.comparison.regressed or bool(self.unfinished)


def read(path: Path) -> ResultsFile:
    content = path.read_bytes()
    try:
        stored = ResultsFile.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first = error.errors()[0]  # its input is left out: it may be a conversation
        place = ", ".join(filter(None, [str(path), ".".join(map(str, first["loc"]))]))
        raise TurnproofError(f"{place}: {first['msg']}. Give a file that `run --format json` wrote.") from None
    if stored.format_version > FORMAT_VERSION:
        raise TurnproofError(f"{path} has format_version {stored.format_version}. Upgrade Turnproof to read it.")
    if not stored.results:
        raise TurnproofError(f"{path} holds no conversations. Run the suite again.")
    return stored.model_copy(update={"sha256": hashlib.sha256(content).hexdigest()})


def compare(baseline: Path, candidate: Path) -> Compared:
    before, after = read(baseline), read(candidate)
    compared = comparison.compare(before.results, after.results)
    if not any(change.baseline and change.candidate for change in compared.changes):
        raise TurnproofError(f"{baseline} and {candidate} have no scenario in common. Compare two runs of one suite.")
    if all(result.verdict == "error" for result in before.results):
        raise TurnproofError(f"{baseline} holds only errors, so nothing can be compared with it. Run it again.")
    was, now = before.run.scenarios, after.run.scenarios
    unfinished = [path for path, stored in ((baseline, before), (candidate, after)) if stored.run.stopped]
    return Compared(compared, {key for key in was.keys() & now.keys() if was[key] != now[key]}, unfinished)


def sample(stored: ResultsFile, size: int, seed: int) -> list[Result]:
    """The same file, size and seed always give the same sample, so it can be read first and signed for later."""
    return sampling.draw(stored.results, size, f"{stored.sha256}:{seed}")


def record_review(stored: ResultsFile, read: Sequence[Result], *, by: str, disputed: Sequence[str] = ()) -> None:
    if not by.strip():
        raise TurnproofError("--by is empty. Give the name of the person who read the sample.")
    if stray := sorted(set(disputed).difference(result.id for result in read)):
        raise TurnproofError(f"'{stray[0]}' is not in this sample. Use the --sample and --seed that it was read with.")
    verdicts = [{"id": r.id, "verdict": r.verdict, "disputed": r.id in disputed} for r in read]
    audit.record("review", by=by.strip(), run=stored.run.id, results_sha256=stored.sha256, read=verdicts)
