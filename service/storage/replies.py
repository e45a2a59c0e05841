"""A model's finished calls, kept in the database so that whichever worker takes a job over repeats none."""

from service.errors import NotFound
from service.storage import blobs, jobs
from service.storage.database import engine
from service.storage.jobs import Job
from turnproof.llm.cache import Cache, Completion


class Replies(Cache):
    def __init__(self, job: Job) -> None:
        self._job = job

    def get(self, key: str) -> Completion | None:
        stored = blobs.get(self._job.suite, blobs.REPLIES + key)
        return Completion.model_validate_json(stored) if stored else None

    def put(self, key: str, completion: Completion) -> None:
        with engine().begin() as connection:
            if not jobs.advance(connection, self._job.id, 0):  # its suite was deleted: keep nothing, and ask no more
                raise NotFound("The job has ended.")
            blobs.put(connection, self._job.suite, blobs.REPLIES + key, completion.model_dump_json().encode())
