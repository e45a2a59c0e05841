"""Wall time and peak memory, of a command or of a running server."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

_MEGABYTE = 2**20
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
_START_SECONDS = 180


class Failed(Exception):
    """What was to be timed did not do its job, so there is no figure."""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def environment(extra: Mapping[str, str]) -> dict[str, str]:
    """No model, key or setting of whoever runs the benchmark gets in, and bytecode is cached as it is for a user."""
    dropped = ("TURNPROOF_", "OPENAI_", "PYTHONDONTWRITEBYTECODE")
    kept = (name for name in os.environ if not name.startswith(dropped) or name == "TURNPROOF_EMBEDDING_MODEL")
    return {name: os.environ[name] for name in kept} | dict(extra)


def command(words: Sequence[object], folder: Path, env: Mapping[str, str], fine: Collection[int] = (0,)) -> Cost:
    """The system counts a child's peak from this process's own, so a figure near 40 MB is only an upper bound."""
    arguments = list(map(str, words))
    with tempfile.TemporaryFile("w+") as log:
        started = time.perf_counter()
        process = subprocess.Popen(
            arguments, cwd=folder, env=environment(env), stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        log.seek(0)
        said = log.read()
    if process.returncode not in fine or "Traceback (most recent" in said:
        raise Failed(f"{' '.join(arguments)} exited {process.returncode}:\n{said[-2000:]}")
    return Cost(seconds, usage.ru_maxrss * _RSS_UNIT / _MEGABYTE)


def while_serving(pid: int, work: Callable[[], object]) -> Cost:
    """The memory is that of the server and its children together, sampled five times a second."""

    def timed() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    with ThreadPoolExecutor(1) as pool:
        peak, working = _resident(pid), pool.submit(timed)
        while not working.done():
            wait([working], timeout=0.2)
            peak = max(peak, _resident(pid))
        return Cost(working.result(), peak / _MEGABYTE)


def _resident(pid: int) -> int:
    server, total = psutil.Process(pid), 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


@contextmanager
def listening(words: Sequence[object], folder: Path, env: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    """Starts a server that takes --port, and gives its URL and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = [*map(str, words), "--port", str(port)]
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(arguments, cwd=folder, env=environment(env), stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _accepts(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise Failed(f"{' '.join(arguments)} did not start:\n{log.read()[-2000:]}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}", process.pid
        finally:
            process.terminate()


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
