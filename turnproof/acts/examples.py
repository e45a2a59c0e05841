"""The model-labelled example lines that the classifier is fitted to."""

from turnproof.acts import FOLDER
from turnproof.models.base import digest


def example_lines(speaker: str) -> dict[str, frozenset[str]]:
    """Each line with its acts. In the files, a "# act, act" header labels the lines below it."""
    lines: dict[str, frozenset[str]] = {}
    for path in sorted((FOLDER / "lines").glob(f"{speaker}-*.txt")):
        acts: frozenset[str] = frozenset()
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("# "):
                acts = frozenset(act.strip() for act in line[2:].split(",")) - {"none"}
            else:
                lines[line] = acts
    return lines


def fingerprint(speaker: str) -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    return digest(*((line, sorted(acts)) for line, acts in example_lines(speaker).items()), length=16)
