"""Reading the conversations that another runner recorded."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from ingest.readers.text import decode
from service.actions import results
from turnproof.errors import TurnproofError
from turnproof.models.results import Result
from turnproof.models.runs import Stop
from turnproof.models.transcripts import Transcript
from turnproof.yaml_files import did_you_mean

_SHAPE = 'A conversation is {"id": "c1", "messages": [{"role": "assistant", "content": "…"}]}, one to a line.'
_WORD_KEYS = ("text", "message", "transcript", "utterance", "body", "value", "parts")


@dataclass(frozen=True)
class Recorded:
    calls: list[Transcript]
    errors: dict[str, Result] = field(default_factory=dict)  # calls of a run that were never completed, by id
    synthetic: bool = False  # `run` made them all, from synthetic scenarios
    stopped: Stop | None = None


def read_transcripts(path: Path, scenarios: Collection[str]) -> Recorded:
    """JSON Lines, one JSON array, or a results file. A conversation without an id is named by its place."""
    try:
        text = re.sub(r"\r\n?", "\n", decode(path.read_bytes()))
    except OSError as error:
        raise TurnproofError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    except TurnproofError as error:
        raise TurnproofError(f"{path}: {error}") from error
    items = list(_items(text, path))
    if len(items) == 1 and isinstance(items[0][1], dict) and "results" in items[0][1] and "messages" not in items[0][1]:
        return _from_results(path, scenarios)
    if not items:
        raise TurnproofError(f"{path} holds no conversations. {_SHAPE}")
    return Recorded([_transcript(item, path, place, scenarios) for place, item in items])


def _from_results(path: Path, scenarios: Collection[str]) -> Recorded:
    stored = results.read(path)
    calls = [result.transcript() for result in stored.results]
    for call in calls:
        _check_scenario(call, f"{path}, {call.id}", scenarios)
    errors = {result.id: result for result in stored.results if result.verdict == "error"}
    synthetic = stored.transcripts == "run" and set(stored.run.data_routes) <= {"synthetic"}
    return Recorded(calls, errors, synthetic, stored.run.stopped)


def _items(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    if text.lstrip().startswith("["):
        yield from ((f"item {n}", item) for n, item in enumerate(_json(text, str(path)), 1))
        return
    # Indented JSON, as jq and editors write it, has each conversation's opening brace at the margin.
    indented = re.match(r"\s*\{\s*\n", text)
    number = 1
    for part in re.split(r"\n(?=\{)" if indented else "\n", text):  # not splitlines: JSON strings may hold U+2028
        if part.strip():
            yield f"line {number}", _json(part, f"{path}, line {number}")
        number += part.count("\n") + 1


def _json(text: str, place: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        problem = str(error).replace(" at line 1 column", " at column")
        raise TurnproofError(f"{place}: not valid JSON ({problem}). {_SHAPE}") from None


def _transcript(item: Any, path: Path, place: str, scenarios: Collection[str]) -> Transcript:
    if not isinstance(item, dict):
        raise TurnproofError(f"{path}, {place}: not a JSON object. {_SHAPE}")
    given = {key: _without_nulls(value) if key == "records" else value for key, value in item.items()}
    if given.get("id") is None:
        given["id"] = place.replace(" ", "-")
    try:
        transcript = Transcript.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]  # its input is left out: transcripts may hold real people's words
        key = ".".join(map(str, first["loc"]))
        raise TurnproofError(
            f"{path}, {place}, {key}: {first['msg'].removeprefix('Value error, ')}. {_SHAPE}"
        ) from None
    for turn, message in enumerate(transcript.messages):
        stray = [key for key in _WORD_KEYS if (message.model_extra or {}).get(key)]
        if stray and message.role in ("assistant", "user") and not message.text:
            raise TurnproofError(f"{path}, {place}, messages.{turn}: its words are under `{stray[0]}`. {_SHAPE}")
    _check_scenario(transcript, f"{path}, {place}", scenarios)
    return transcript


def _check_scenario(transcript: Transcript, place: str, scenarios: Collection[str]) -> None:
    if transcript.scenario is not None and transcript.scenario not in scenarios:
        raise TurnproofError(
            f"{place}: the suite has no scenario '{transcript.scenario}'."
            f"{did_you_mean(transcript.scenario, scenarios)} Leave `scenario` out to check every requirement."
        )


def _without_nulls(value: Any) -> Any:
    """A database's export writes null for what it does not know."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items() if inner is not None}
    return [_without_nulls(inner) for inner in value] if isinstance(value, list) else value
