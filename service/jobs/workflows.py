"""The durable part. DBOS keeps the queue and each finished step, and sees only ids."""

from importlib import import_module
from typing import Any

from dbos import DBOS, DBOSClient, EnqueueOptions
from sqlalchemy import Connection

from service.errors import Crashed
from service.jobs import outcomes
from service.jobs.processes import Pool
from service.storage.jobs import Job
from turnproof.errors import TurnproofError

APPLICATION = "turnproof"
# DBOS recovers only workflows of its own version. Change this when the order of a workflow's steps changes.
VERSION = "1"
WORK, RUNS = "work", "runs"  # a run only waits for its parts, so it must not take the place of one
pools: list[Pool] = []  # this worker's, since a step's arguments must be data


def enqueue(client: DBOSClient, connection: Connection, job: Job) -> None:
    """In the transaction that stores the job. Changes to one suite share a partition, and so are made in order."""
    options = EnqueueOptions(workflow_name=job.kind, queue_name=RUNS, workflow_id=job.id, app_version=VERSION)
    if job.kind != "run":
        options.update({"queue_name": WORK, "queue_partition_key": job.suite, "priority": 1})
    client.enqueue_in_transaction(connection, options, job.id)


def _call(task: str, *arguments: Any) -> Any:
    """By name, so that the server itself never imports the generator."""
    module, function = task.split(".")
    return getattr(import_module(f"service.jobs.{module}"), function)(*arguments)


@DBOS.step(name="perform", retries_allowed=True, max_attempts=20, backoff_rate=1.5)  # to outlast a database outage
def _perform(task: str, job: str, *arguments: Any) -> Any:
    try:
        try:
            return pools[0].run(_call, task, job, *arguments)
        except Crashed:  # once more, since the cause may have been the machine
            return pools[0].run(_call, task, job, *arguments)
    except TurnproofError as error:
        outcomes.fail(job, error)
        return None


@DBOS.workflow(name="generate")
def _generate(job: str) -> None:
    _perform("building.make", job)


@DBOS.workflow(name="change")
def _change(job: str) -> None:
    _perform("building.change", job)


@DBOS.workflow(name="part")
def _part(job: str, number: int, ids: list[str]) -> None:
    _perform("runs.play", job, number, ids)


@DBOS.workflow(name="run")
def _run(job: str) -> None:
    parts = _perform("runs.split", job) or []
    handles = []
    for number, ids in enumerate(parts):  # behind generation, which someone is watching
        options = EnqueueOptions(
            workflow_name="part", queue_name=WORK, queue_partition_key=f"{job}-{number}", priority=2
        )
        handles.append(DBOS.enqueue_workflow_with_options(options, job, number, ids))
    for handle in handles:
        handle.get_result()
    _perform("runs.gather", job, len(parts))
