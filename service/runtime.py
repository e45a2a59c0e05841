"""Interpreter settings for the processes that Turnproof owns."""

import atexit
import gc
import sys


def tune() -> None:
    # Most objects here are modules and models that live to the end, so frequent collections find nothing.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # The sentence model runs without the interpreter's lock. Waiting the default 5 ms for it would idle a core.
    sys.setswitchinterval(0.0005)
