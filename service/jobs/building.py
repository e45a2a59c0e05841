"""The jobs that write a suite. Each runs in a warm process, and stores its result whole or not at all."""

from service.actions.generate import generate
from service.jobs import intake, outcomes, scratch
from service.jobs.orders import Generation
from service.storage import jobs, suites, uploads
from service.storage.database import engine


def make(key: str) -> None:
    job = outcomes.begin(key, "Starting")
    order = Generation.model_validate(job.request)
    intake.adopt(order.screening)
    with scratch.folder() as workspace:
        made = generate(
            [scratch.write_files(workspace / scratch.DOCUMENTS, uploads.contents(key))],
            out=workspace / scratch.SUITE,
            name=order.name,
            count=order.count,
            packs=order.packs,
            seed=order.seed,
            listener=outcomes.reporter(job),
        )
        folder = scratch.pack_suite(workspace)
    with engine().begin() as connection:
        if jobs.end(connection, key, "done"):
            suites.create(connection, job.suite, made.suite, folder, by=job.created_by)
            uploads.hand_over(connection, key, job.suite)
    outcomes.record(job, "done")
