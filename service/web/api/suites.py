from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile
from pydantic import BaseModel, Field

from generator.packs.loading import BUILT_IN
from output.exports import FORMATS
from service.jobs import desk, intake, library, worker
from service.jobs.orders import Generation
from service.storage import suites
from service.storage.jobs import Job
from service.storage.suites import About
from service.web.api.jobs import Status
from service.web.auth import Who
from service.web.parts import Desk, Queue, Stored, received
from turnproof import audit
from turnproof.errors import TurnproofError
from turnproof.models.base import slug
from turnproof.models.suite import Suite

router = APIRouter(tags=["suites"])
DOWNLOADS = ("folder", "report", *FORMATS)


class Whole(About):
    suite: Suite


class Approval(BaseModel):
    by: str | None = Field(None, max_length=100, description="With a personal token, its holder's name is used.")
    revision: int | None = Field(None, description="The one that was reviewed. Any other is answered with 409.")


@router.post("/suites", status_code=202)
def create_suite(
    files: list[UploadFile],
    who: Who,
    queue: Queue,
    count: Annotated[int | None, Form(ge=1, le=300)] = None,
    name: Annotated[str, Form(max_length=200)] = "",
    pack: Annotated[list[str] | None, Form()] = None,
    seed: Annotated[int, Form()] = 0,
) -> Status:
    """Screen the files, and queue a suite's generation. If they are refused, the job's state says so at once."""
    if unknown := [given for given in pack or () if given not in BUILT_IN]:  # anything else would be read as a path
        raise TurnproofError(f"There is no pack '{unknown[0]}'. Use {', '.join(BUILT_IN)}.")
    given = received(*files)
    name = slug(name, words=8) or slug(PurePath(intake.file_name(given[0].name)).stem) or "suite"
    order = Generation(name=name, count=count, seed=seed, packs=pack or [])
    return Status.of(queue.submit(Job(kind="generate", created_by=who.name), order, given))


@router.get("/suites")
def list_suites() -> list[About]:
    return suites.listed()


@router.get("/suites/{suite}")
def read_suite(stored: Stored, who: Who) -> Whole:
    audit.record("read", by=who.name, suite=stored.id)
    return Whole(**dict(stored), suite=suites.read(stored).released())


@router.delete("/suites/{suite}", status_code=204)
def delete_suite(stored: Stored, who: Who) -> None:
    """Its documents, jobs, results, search index and model replies go with it."""
    with audit.event("delete", by=who.name, suite=stored.id):
        worker.delete_suite(stored.id)


@router.post("/suites/{suite}/approval")
def approve(stored: Stored, approval: Approval, who: Who, pool: Desk) -> dict[str, list[str]]:
    """Stamp every scenario that has no standing approval."""
    name = who.signature(approval.by)
    with audit.event("approve", by=who.name, suite=stored.id, revision=stored.revision, signed=name):
        return {"approved": pool.run(desk.approve, stored.id, name, approval.revision)}


@router.get("/suites/{suite}/export", response_class=Response)
def export(
    stored: Stored, who: Who, pool: Desk, to: Annotated[str, Query(description=", ".join(DOWNLOADS))] = "json"
) -> Response:
    """A format of several files comes as a ZIP archive."""
    if to not in DOWNLOADS:
        raise TurnproofError(f"There is no export format '{to}'. Use {', '.join(DOWNLOADS)}.")
    with audit.event("export", by=who.name, suite=stored.id, to=to):
        content, suffix = pool.run(desk.export, stored.id, to)
    name = f"{stored.name}.{to}" if suffix == to else f"{stored.name}-{to}.{suffix}"
    kind = "application/json" if suffix == "json" else "application/octet-stream"
    return Response(content, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/scenarios")
def search(
    q: Annotated[str, Query(pattern=r"\S", max_length=300)], pool: Desk, limit: Annotated[int, Query(ge=1, le=500)] = 50
) -> list[library.Entry]:
    """Scenarios of every suite, best match first."""
    return pool.run(library.search, q, limit)
