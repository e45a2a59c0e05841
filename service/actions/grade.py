"""Grading conversations that were recorded elsewhere."""

from pathlib import Path

from output.reports.graded import Graded
from service.actions.models import UNVERIFIED, Sitting
from service.actions.screening import open_screened
from service.actions.transcripts import read_transcripts
from turnproof.progress import Listener, Progress, ignore


def grade(folder: Path, transcripts: Path, *, sitting: Sitting | None = None, listener: Listener = ignore) -> Graded:
    from turnproof.grader import Grader

    suite = open_screened(folder).suite
    calls = read_transcripts(transcripts, {scenario.id for scenario in suite.all_scenarios})
    listener(Progress(f"Grading {len(calls)} conversations"))
    results = Grader(suite).grade_all(calls)
    if sitting and UNVERIFIED in sitting.allowed:
        sitting.judge(results, suite, listener)
    elif sitting:
        sitting.notes.append(
            "Nothing was judged, since these transcripts may hold real people's data. "
            f"To send them to {sitting.llm.endpoint.url}, add --send-to-model {UNVERIFIED}."
        )
    return Graded(suite, results, transcripts="unverified")
