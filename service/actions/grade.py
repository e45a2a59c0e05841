"""Grading conversations that were recorded elsewhere, or grading a results file again."""

from pathlib import Path

from output.reports.graded import Graded
from runner import gates
from service.actions.models import UNVERIFIED, Sitting
from service.actions.screening import open_screened
from service.actions.staleness import why_stale
from service.actions.transcripts import read_transcripts
from turnproof.errors import TurnproofError
from turnproof.progress import Listener, Progress, ignore


def grade(
    folder: Path,
    transcripts: Path,
    *,
    threshold: float | None = None,
    sitting: Sitting | None = None,
    listener: Listener = ignore,
) -> Graded:
    from turnproof.grading.grader import Grader

    stored = open_screened(folder)
    policy = gates.Policy.of(stored.suite, folder / gates.GATES_FILE)
    suite = policy.suite
    recorded = read_transcripts(transcripts, {scenario.id for scenario in suite.all_scenarios})
    listener(Progress(f"Grading {len(recorded.calls)} conversations"))
    graded = iter(Grader(suite).grade_all([call for call in recorded.calls if call.id not in recorded.errors]))
    results = [recorded.errors.get(call.id) or next(graded) for call in recorded.calls]
    if sitting and (UNVERIFIED in sitting.allowed or recorded.synthetic):
        try:
            sitting.judge(results, suite, listener)
        except TurnproofError as error:
            if not any(result.observations for result in results):
                raise
            sitting.failure = error  # what was heard so far is written, and is not asked again
    elif sitting:
        sitting.notes.append(
            "Nothing was judged, since these transcripts may hold real people's data. "
            f"To send them to {sitting.llm.endpoint.url}, add --send-to-model {UNVERIFIED}."
        )
    outcome = policy.decide(results, threshold, stopped=recorded.stopped)
    return Graded(
        suite,
        results,
        transcripts="run" if recorded.synthetic else "unverified",
        outcome=outcome,
        stale=why_stale(stored),
    )
