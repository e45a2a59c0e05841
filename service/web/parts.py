"""What the routes are handed."""

from typing import Annotated, Any

from fastapi import Depends, Request, UploadFile
from fastapi.responses import HTMLResponse

import templates
from service.jobs.intake import Received
from service.jobs.processes import Pool
from service.jobs.submitting import Submitter
from service.storage import suites
from service.storage.suites import About


async def _desk(request: Request) -> Any:
    return request.app.state.desk


async def _submitter(request: Request) -> Any:
    return request.app.state.submitter


def _stored(suite: str) -> About:
    return suites.about(suite)


Desk = Annotated[Pool, Depends(_desk)]
Queue = Annotated[Submitter, Depends(_submitter)]
Stored = Annotated[About, Depends(_stored)]


def received(*files: UploadFile) -> list[Received]:
    return [Received(file.filename or "", file.file) for file in files]


def page(request: Request, name: str, /, *, status: int = 200, **values: object) -> HTMLResponse:
    person = getattr(request.state, "person", None)
    return HTMLResponse(templates.render(f"pages/{name}.html", person=person, here=request.url.path, **values), status)
