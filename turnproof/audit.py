"""Who did what, and when: a line of JSON per event, only ever appended. Never give it conversation or document text."""

import getpass
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from turnproof.errors import TurnproofError
from turnproof.home import private_folder

FORMAT_VERSION = 1


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def actor() -> str:
    """On a CI runner the login says nothing, so the person who set the job off comes first."""
    named = os.environ.get("GITHUB_ACTOR") or os.environ.get("GITLAB_USER_LOGIN")
    try:
        return named or getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"


def log_path() -> Path:
    return private_folder("audit") / "events.jsonl"


@contextmanager
def event(name: str, *, by: str, **facts: Any) -> Iterator[dict[str, Any]]:
    """Yields the facts, to add to. The log is opened first, so work that cannot be recorded never starts."""
    try:
        log = os.open(log_path(), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    except OSError as error:
        raise TurnproofError(
            f"The audit log cannot be written at {error.filename}: {error.strerror}. "
            "Set TURNPROOF_HOME to a folder that you can write to."
        ) from error
    try:
        yield facts
    except BaseException as error:
        facts["aborted"] = type(error).__name__  # its message may quote a conversation
        raise
    finally:
        head = {"format_version": FORMAT_VERSION, "at": f"{now():%Y-%m-%dT%H:%M:%SZ}", "event": name, "by": by}
        os.write(log, f"{json.dumps(head | facts)}\n".encode())  # one write, so that processes never interleave
        os.close(log)


def record(name: str, *, by: str, **facts: Any) -> None:
    with event(name, by=by, **facts):
        pass
