"""Starting and stopping what `serve` and `worker` both need."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from uuid import uuid4

from service.jobs import scratch, warm_up
from service.jobs.processes import Pool
from service.settings import settings

_DESK_PROCESSES = 2


@contextmanager
def started(*, requests: bool) -> Iterator[Pool | None]:
    """Yields the pool for work that a request waits for, if `requests`. Ends the process when it is told to stop."""
    name, jobs = uuid4().hex, settings().jobs
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with scratch.claimed(name), ExitStack() as stack:
            # The pools come first, so that they warm up while this process imports and migrates.
            bench = Pool(jobs, warm_up.for_jobs, name) if jobs else None
            desk = Pool(_DESK_PROCESSES, warm_up.for_requests, name) if requests else None
            for pool in filter(None, (bench, desk)):
                stack.callback(pool.close)
            from service.jobs.worker import working

            stack.enter_context(working(name, bench))
            if desk:
                desk.wait_until_warm()
            yield desk
    except KeyboardInterrupt:
        sys.stderr.flush()
        os._exit(0)  # threads still wait for jobs that were cut short. Those stay pending, and are recovered.
