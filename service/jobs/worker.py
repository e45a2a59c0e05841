"""A process that takes jobs from the queue, and takes over those of workers that have died."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from dbos import DBOS, DBOSConfig
from sqlalchemy import delete, insert, select, update

from service.jobs import scratch, workflows
from service.jobs.processes import Pool
from service.settings import settings
from service.storage import database, retention
from service.storage.tables import workers
from turnproof import audit

_POLL_SECONDS = 0.25
_SWEEP_SECONDS = 60
_GONE = -1  # the beats of a worker that has left
log = logging.getLogger("turnproof")


@contextmanager
def working(name: str, pool: Pool | None) -> Iterator[None]:
    """Without a pool it takes no jobs, but still recovers and sweeps."""
    database.migrate()
    # DBOS connects to nothing but this database: it is given no Conductor key, and its telemetry is off.
    config = DBOSConfig(
        name=workflows.APPLICATION,
        system_database_url=database.url().render_as_string(hide_password=False),
        application_version=workflows.VERSION,
        executor_id=name,
        enable_otlp=False,
        log_level="ERROR",
        sys_db_pool_size=8,
    )
    DBOS(config=config)
    if pool:
        pool.wait_until_warm()
        workflows.pools.append(pool)
    DBOS.listen_queues([workflows.WORK, workflows.RUNS] if pool else [])
    database.write(insert(workers).values(id=name, beats=0))
    DBOS.launch()
    if pool:
        DBOS.register_queue(workflows.RUNS, polling_interval_sec=_POLL_SECONDS)
        DBOS.register_queue(
            workflows.WORK,
            worker_concurrency=settings().jobs,
            partition_concurrency=1,
            polling_interval_sec=_POLL_SECONDS,
        )
    _mark_gone(*scratch.clear_abandoned())
    stop = Event()
    watch = Thread(target=_watch, args=(name, stop), daemon=True)
    watch.start()
    try:
        yield
    finally:
        stop.set()
        watch.join(5)
        if pool:
            pool.close()
        DBOS.destroy()
        _mark_gone(name)


def delete_suite(key: str) -> None:
    if gone := retention.delete_suite(key):
        DBOS.delete_workflows([*gone], delete_children=True)


def _mark_gone(*names: str) -> None:
    database.write(update(workers).where(workers.c.id.in_(names)).values(beats=_GONE))


def _watch(name: str, stop: Event) -> None:
    heard: dict[str, tuple[int, float]] = {}
    next_sweep = 0.0
    while True:
        try:
            if not database.write(update(workers).where(workers.c.id == name).values(beats=workers.c.beats + 1)):
                database.write(insert(workers).values(id=name, beats=0))  # it was taken for dead
            heard = _recover_silent(heard)
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + _SWEEP_SECONDS
                _sweep()
        except Exception as error:  # the database is away, so silence in this time says nothing about the others
            heard = {}
            log.error("The worker cannot use its database: %s", type(error).__name__)
        if stop.wait(min(settings().worker_timeout / 5, 2)):
            return


def _recover_silent(heard: dict[str, tuple[int, float]]) -> dict[str, tuple[int, float]]:
    """`heard` has each worker's beats and when they last changed, by this machine's clock alone."""
    now, alive = time.monotonic(), {}
    for worker in database.rows(select(workers)):
        name, beats = worker.id, worker.beats
        since = heard[name][1] if name in heard and heard[name][0] == beats else now
        if beats == _GONE or now - since > settings().worker_timeout:
            DBOS.recover_workflows([name])
            database.write(delete(workers).where(workers.c.id == name))
        else:
            alive[name] = (beats, since)
    return alive


def _sweep() -> None:
    for key in retention.expired(settings().retention_days):
        with audit.event("delete", by="retention", suite=key):
            delete_suite(key)
