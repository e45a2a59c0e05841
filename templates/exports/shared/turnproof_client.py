"""Asks the installed `turnproof` to play and grade calls. Standard library only; safe to use from any thread."""

from __future__ import annotations

import atexit
import json
import os
import subprocess
import tempfile
import threading
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any


class TurnproofError(Exception):
    """Turnproof could not be started, or has stopped. A finding about the agent is a verdict, never this."""


def scenarios(folder: Path) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = json.loads((folder / "turnproof-suite.json").read_bytes())["scenarios"]
    return found


class Turnproof:
    """One `turnproof bridge` process, which serves every call of a run."""

    def __init__(self, folder: Path) -> None:
        command = os.environ.get("TURNPROOF_COMMAND") or "turnproof"
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the process ends)
        try:
            self._process = subprocess.Popen(
                [command, "bridge", str(folder)], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log
            )
        except OSError as error:
            self._log.close()
            raise TurnproofError(
                f"Cannot start {command}: {error.strerror}. Install Turnproof, or set TURNPROOF_COMMAND to its path."
            ) from None
        self._waiting: dict[int, Future[Any]] = {}
        self._numbers, self._lock = count(), threading.Lock()
        self._stopped: str | None = None
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        atexit.register(self.close)

    def play(self, scenario: str) -> Future[dict[str, Any]]:
        """A result as `turnproof run --format json` gives it, with a `reason` that starts with the verdict."""
        return self._ask(play=scenario)

    def shortfalls(self) -> Future[list[str]]:
        """Why the calls so far are too few, or pass too seldom. Empty when they are enough."""
        return self._ask(shortfalls=True)

    def close(self) -> None:
        """Drops the calls in progress."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        self._reader.join()

    def _ask(self, **request: object) -> Future[Any]:
        assert self._process.stdin
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()  # so that nobody can cancel it under the reader
        with self._lock:
            if self._stopped:
                answer.set_exception(TurnproofError(self._stopped))
                return answer
            number = next(self._numbers)
            self._waiting[number] = answer
            with suppress(OSError):  # the process has ended, and the reader is about to say why
                self._process.stdin.write(json.dumps({"id": number, **request}).encode() + b"\n")
                self._process.stdin.flush()
        return answer

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout, self._log:
            for line in self._process.stdout:
                if line.startswith(b'{"id"') and line.endswith(b"\n"):  # not a wrapper's chatter, nor cut short
                    reply = json.loads(line)
                    self._waiting.pop(reply["id"]).set_result(reply["answer"])
            status = self._process.wait()
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").strip()
        with self._lock:
            self._stopped = f"turnproof ended with status {status}. {said}".strip()
        for answer in self._waiting.values():
            answer.set_exception(TurnproofError(self._stopped))


def tool_calls(message: dict[str, Any]) -> list[tuple[str, str, dict[str, Any]]]:
    """The id, name and arguments of each. Arguments that are not a JSON object are kept under "raw"."""
    calls = []
    for call in message.get("tool_calls") or ():
        given = parsed = call["function"]["arguments"]
        with suppress(TypeError, ValueError):
            parsed = json.loads(given)
        calls.append((call["id"], call["function"]["name"], parsed if isinstance(parsed, dict) else {"raw": given}))
    return calls


def transcript(call: dict[str, Any]) -> str:
    """Numbered as the checks number the turns."""
    lines = []
    for turn, message in enumerate(call["messages"]):
        tools = (f"{name}({json.dumps(arguments)})" for _, name, arguments in tool_calls(message))
        lines.append(" ".join([f"[{turn}] {message['role']}:", *filter(None, [message.get("content")]), *tools]))
    return "\n".join(lines)
