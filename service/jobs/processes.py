"""Warm processes for CPU-bound work, which in a thread would hold up every request.

ProcessPoolExecutor cannot stop one task, and loses every task when one process dies.
"""

import logging
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import Empty, LifoQueue
from threading import Event, Lock, Thread
from typing import Any, TypeVar

from service.errors import Crashed
from turnproof.errors import TurnproofError

T = TypeVar("T")
log = logging.getLogger("turnproof")


def _work(pipe: Connection) -> None:
    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    Thread(target=follow_parent, daemon=True).start()
    for stop in (signal.SIGINT, signal.SIGTERM):  # these reach the whole group, and are the parent's to handle
        signal.signal(stop, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, TurnproofError | None]:
    try:
        return function(*arguments), None
    except TurnproofError as error:
        return None, error
    except Exception as error:  # its message is left out: it may quote a document
        log.error("%s in\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return None, Crashed(f"Turnproof failed with {type(error).__name__}. The server's log shows where.")


class _Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,))
        self.process.start()
        theirs.close()

    def call(self, function: Callable[..., T], arguments: tuple[Any, ...], seconds: float | None = None) -> T:
        try:
            self._pipe.send((function, arguments))
            if not self._pipe.poll(seconds):
                self.kill()
                raise TurnproofError(f"This took more than the limit of {seconds:g} seconds. Send less at a time.")
            value: T
            value, error = self._pipe.recv()
        except (EOFError, ConnectionError):
            self.kill()
            raise Crashed("The process that did this work was ended, perhaps for lack of memory.") from None
        if error:
            raise error
        return value

    def kill(self) -> None:
        self.process.kill()
        self.process.join()


class Pool:
    """Starts with one process, and grows to `size` when tasks have to wait. Only a warm process is given a task."""

    def __init__(self, size: int, warm_up: Callable[..., None], *arguments: Any) -> None:
        self._size, self._warm_up = size, (warm_up, arguments)
        self._all: set[_Process] = set()
        self._idle: LifoQueue[_Process | TurnproofError] = LifoQueue()
        self._lock, self._closed = Lock(), False
        self.grow()

    def grow(self) -> None:
        with self._lock:
            if len(self._all) < self._size and not self._closed:
                self._all.add(process := _Process())
                Thread(target=self._prepare, args=(process,), daemon=True).start()

    def _prepare(self, process: _Process) -> None:
        try:
            process.call(*self._warm_up)
            self._idle.put(process)
        except TurnproofError as error:
            process.kill()
            self._all.discard(process)
            self._idle.put(error)

    def wait_until_warm(self) -> None:
        self._idle.put(self._take(grow=False))

    def _take(self, *, grow: bool = True) -> _Process:
        while True:
            try:
                taken = self._idle.get(timeout=1)
            except Empty:
                if grow:
                    self.grow()
                continue
            if isinstance(taken, TurnproofError):
                raise taken
            if taken.process.is_alive():
                return taken
            self._all.discard(taken)

    def run(self, function: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        process = self._take()
        try:
            return process.call(function, arguments, seconds)
        finally:
            if self._closed:  # the task was cut short on purpose, and must not be recorded as failed
                Event().wait()
            self._idle.put(process)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for process in list(self._all):
            process.kill()
