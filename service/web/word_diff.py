"""Two wordings of a rule as one line, so that the eye goes to what differs."""

from collections.abc import Iterator
from difflib import SequenceMatcher


def word_diff(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Runs of words, each with its element: span, del or ins."""
    before, after = old.split(), new.split()
    for how, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        runs = [("span", after[c:d])] if how == "equal" else [("del", before[a:b]), ("ins", after[c:d])]
        yield from ((element, " ".join(words)) for element, words in runs if words)
