from fastapi import APIRouter, Response

from service.errors import NotFound
from service.jobs.orders import RunOrder
from service.settings import settings
from service.storage import blobs, jobs
from service.storage.jobs import Job
from service.web.api.jobs import Status
from service.web.auth import Who
from service.web.parts import Queue, Stored
from turnproof import audit
from turnproof.errors import TurnproofError

router = APIRouter(tags=["runs"])


@router.post("/suites/{suite}/runs", status_code=202)
def start_run(stored: Stored, order: RunOrder, who: Who, queue: Queue) -> Status:
    """Play the suite against one of the agents that the server is configured with."""
    if order.agent not in (agents := settings().agents):
        known = f"Use {', '.join(agents)}." if agents else "Its operator can name some in TURNPROOF_AGENTS."
        raise TurnproofError(f"The server has no agent of that name. {known}")
    return Status.of(queue.submit(Job(kind="run", suite=stored.id, created_by=who.name), order))


def results_of(job: Job, who: Who) -> bytes:
    if not (content := blobs.get(job.suite, blobs.RESULTS + job.id)):
        raise NotFound("That job is not a run that has finished.")
    audit.record("read results", by=who.name, suite=job.suite, job=job.id)
    return content


@router.get("/jobs/{job}/results", response_class=Response)
def read_results(job: str, who: Who) -> Response:
    """What `turnproof run --format json` writes."""
    return Response(results_of(jobs.get(job), who), media_type="application/json")
