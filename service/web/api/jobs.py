from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from service.storage import jobs
from service.storage.jobs import Job, Kind, State

router = APIRouter(tags=["jobs"])


class Status(BaseModel):
    job: str
    kind: Kind
    state: State
    suite: str | None = Field(description="Null until the job has made it.")
    stage: str
    done: int
    total: int
    message: str | None = Field(description="Why it failed or was refused.")
    outcome: dict[str, Any] | None = Field(description="A change's diff, or a run's verdicts.")
    created_by: str
    created_at: datetime

    @classmethod
    def of(cls, job: Job) -> "Status":
        made = job.kind != "generate" or job.state == "done"
        return cls.model_validate(job.model_dump() | {"job": job.id, "suite": job.suite if made else None})


@router.get("/jobs")
def list_jobs(
    suite: Annotated[str | None, Query(pattern="^[0-9a-f]+$")] = None, state: State | None = None
) -> list[Status]:
    """Newest first."""
    return [Status.of(job) for job in jobs.listed(suite=suite, states=[state] if state else ())]


@router.get("/jobs/{job}")
def read_job(job: str) -> Status:
    return Status.of(jobs.get(job))
