"""Grading conversations that were recorded elsewhere."""

from pathlib import Path

from output.reports.graded import Graded
from service.actions.screening import open_screened
from service.actions.transcripts import read_transcripts
from turnproof.progress import Listener, Progress, ignore


def grade(folder: Path, transcripts: Path, *, listener: Listener = ignore) -> Graded:
    from turnproof.grader import Grader

    suite = open_screened(folder).suite
    calls = read_transcripts(transcripts, {scenario.id for scenario in suite.all_scenarios})
    listener(Progress(f"Grading {len(calls)} conversations"))
    return Graded(suite, Grader(suite).grade_all(calls), transcripts="unverified")
