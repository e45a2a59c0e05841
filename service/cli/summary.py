"""The closing summary of a suite."""

from collections import Counter
from collections.abc import Iterable, Mapping

from output.reports.figures import Figures
from service.cli.terminal import counted, say, warn
from turnproof.models.suite import NEEDS_MODEL, Suite

_MOST_LISTED = 5


def show_summary(suite: Suite, more: Mapping[str, str] | None = None) -> None:
    """`more` adds rows, by their labels."""
    figures = Figures(suite)
    conflicts = suite.open_conflicts()
    aside = f"; {figures.out_of_scope} more out of scope" if figures.out_of_scope else ""
    rows = {
        "Requirements": _tally(requirement.kind for requirement in figures.requirements),
        "Scenarios": _tally(scenario.category.replace("_", " ") for scenario in suite.all_scenarios),
        "Coverage": f"{figures.covered:,} of {counted(len(figures.requirements), 'requirement')}{aside}",
        "Criteria": f"{len(figures.criteria)}, of which {figures.proven_share:.0%} proven",
        "Conflicts": f"{len(conflicts)} open" if conflicts else "none",
        "Data": figures.data,
        "Provenance": suite.manifest.provenance.summary if suite.manifest.provenance else "not recorded",
        **(more or {}),
    }
    for label, value in rows.items():
        say(value, label=f"  {label:<13}", style="bold")
    requirements = {requirement.id: requirement for requirement in suite.requirements}
    for conflict in conflicts[:_MOST_LISTED]:
        sources = (source for key in conflict.requirements if (source := requirements[key].source))
        quotes = "".join(f"\n  {source.document}, {source.place}: “{source.quote}”" for source in sources)
        warn(f"The documents disagree on {conflict.subject}:{quotes}")
    if waiting := [rule for rule in figures.uncovered if suite.why_uncovered(rule) == NEEDS_MODEL]:
        named = ", ".join(rule.id for rule in waiting[:3]) + (" and others" if waiting[3:] else "")
        need = f"Only a model can test {counted(len(waiting), 'requirement')} ({named}); the report lists them."
        say(f"{need} Add --model NAME, with --base-url URL for a server of your own.", label="Note:", style="bold cyan")
    for note in suite.manifest.notes[:_MOST_LISTED]:
        say(note, label="Note:", style="bold cyan")
    if unlisted := len(conflicts[_MOST_LISTED:]) + len(suite.manifest.notes[_MOST_LISTED:]):
        say(f"… and {unlisted} more in the report.")


def _tally(names: Iterable[str]) -> str:
    counts = Counter(names)
    return f"{counts.total()} ({', '.join(f'{n} {name}' for name, n in counts.most_common())})" if counts else "0"
