"""Reading the conversations that another runner recorded."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from ingest.readers.text import decode
from turnproof.errors import TurnproofError
from turnproof.models.transcripts import Transcript
from turnproof.yaml_files import did_you_mean

_SHAPE = 'A conversation is {"id": "c1", "messages": [{"role": "assistant", "content": "…"}]}, one to a line.'


def read_transcripts(path: Path, scenarios: Collection[str]) -> list[Transcript]:
    """JSON Lines, or one JSON array. A conversation without an id is named by its place."""
    try:
        text = decode(path.read_bytes())
    except OSError as error:
        raise TurnproofError(f"{path} cannot be read: {error.strerror}. Check the path.") from error
    except TurnproofError as error:
        raise TurnproofError(f"{path}: {error}") from error
    transcripts = [_transcript(item, path, place, scenarios) for place, item in _items(text, path)]
    if not transcripts:
        raise TurnproofError(f"{path} holds no conversations. {_SHAPE}")
    return transcripts


def _items(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    if text.lstrip().startswith("["):
        yield from ((f"item {n}", item) for n, item in enumerate(_json(text, str(path)), 1))
        return
    for number, line in enumerate(text.split("\n"), 1):  # not splitlines: JSON strings may hold U+2028
        if line.strip():
            yield f"line {number}", _json(line, f"{path}, line {number}")


def _json(text: str, place: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        problem = str(error).replace(" at line 1 column", " at column")
        raise TurnproofError(f"{place}: not valid JSON ({problem}). {_SHAPE}") from None


def _transcript(item: Any, path: Path, place: str, scenarios: Collection[str]) -> Transcript:
    if not isinstance(item, dict):
        raise TurnproofError(f"{path}, {place}: not a JSON object. {_SHAPE}")
    try:
        transcript = Transcript.model_validate({"id": place.replace(" ", "-")} | item)
    except ValidationError as error:
        first = error.errors()[0]  # its input is left out: transcripts may hold real people's words
        key = ".".join(map(str, first["loc"]))
        raise TurnproofError(f"{path}, {place}, {key}: {first['msg']}. {_SHAPE}") from None
    if transcript.scenario is not None and transcript.scenario not in scenarios:
        raise TurnproofError(
            f"{path}, {place}: the suite has no scenario '{transcript.scenario}'."
            f"{did_you_mean(transcript.scenario, scenarios)} Leave `scenario` out to check every requirement."
        )
    return transcript
