"""A conversation as a model is shown it, and whether the words that it cites were said."""

import json
from typing import Any

from rapidfuzz import fuzz

from turnproof.hearing.listen import tool_calls
from turnproof.language.words import words
from turnproof.models.base import digest
from turnproof.models.transcripts import Transcript

_SPEAKERS = {"assistant": "agent", "user": "caller", "tool": "tool result", "function": "tool result"}
_SAME_WORDS = 88  # of 100; a model mends a typo or drops a filler as it copies
_LONGEST_RESULT = 4000  # characters of one tool result


class Turns:
    """The agent's own prompt is left out: it is no evidence, and it is not the user's to send."""

    def __init__(self, transcript: Transcript) -> None:
        self._records = transcript.records
        self._turns: dict[int, tuple[str, str]] = {}
        for number, message in enumerate(transcript.messages):
            speaker = _SPEAKERS.get(message.role)
            if speaker == "tool result":
                self._turns[number] = speaker, message.text[:_LONGEST_RESULT]
            elif speaker:
                calls = (
                    f"[calls {call.function.name} {json.dumps(call.arguments, ensure_ascii=False)}]"
                    for call in tool_calls(transcript, number)
                )
                if text := " ".join((message.speech, *calls)).strip():
                    self._turns[number] = speaker, text

    def shown(self) -> dict[str, Any]:
        record = self._records.model_dump(mode="json", exclude_defaults=True) if self._records else None
        turns = [[number, speaker, text] for number, (speaker, text) in self._turns.items()]
        return {"record": record, "turns": turns} if record else {"turns": turns}

    @property
    def fingerprint(self) -> str:
        return digest(json.dumps(self.shown(), sort_keys=True), length=12)

    def by(self, speaker: str) -> list[int]:
        return [number for number, (who, _) in self._turns.items() if who == speaker]

    def text(self, turn: int) -> str:
        return self._turns[turn][1] if turn in self._turns else ""

    def has(self, turn: int | None, speaker: str, quoted: str) -> bool:
        if turn is None or self._turns.get(turn, ("", ""))[0] != speaker:
            return False
        said, cited = (" ".join(words(text)) for text in (self.text(turn), quoted))
        return bool(cited) and len(cited) <= len(said) + 8 and fuzz.partial_ratio(cited, said) >= _SAME_WORDS
