"""Joins wrapped lines, telling a word that was broken ("sub-scription") from one with a hyphen ("self-pay")."""

import re
from collections.abc import Iterable

from ingest.readers.partition import load

_BREAK = re.compile(r"(?<![\w-])([\w-]*\w)([-‐\u00ad])\n(\w+)")
_WORD = re.compile(r"\w+(?:-\w+)*")
_PREFIXES = {"non", "self", "e"}


class Joiner:
    def __init__(self, lines: Iterable[str]) -> None:
        self._words = {word for line in lines for word in _WORD.findall(line.lower())}

    def join(self, text: str) -> str:
        return _BREAK.sub(self._mend, text).replace("\n", " ")

    def _mend(self, match: re.Match[str]) -> str:
        head, hyphen, tail = match.groups()
        if tail in ("and", "or") and head.lower() + tail not in self._words:
            return f"{head}- {tail}"
        return f"{head}-{tail}" if hyphen != "\u00ad" and self._is_compound(head, tail) else head + tail

    def _is_compound(self, head: str, tail: str) -> bool:
        if not (head + tail).isalpha() or (tail[0].isupper() and not head.isupper()):
            return True
        head, tail = head.lower(), tail.lower()
        if f"{head}-{tail}" in self._words or head + tail in self._words:
            return head + tail not in self._words
        english = load("nlp.english_words").ENGLISH_WORDS
        return head in _PREFIXES or (head + tail not in english and head in english and tail in english)
