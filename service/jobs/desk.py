"""Work that a request waits for. Each function runs in a warm process, and calls the action that the CLI calls."""

from pathlib import Path
from typing import NamedTuple

from output import suite as store
from service.errors import Outdated
from service.jobs import scratch
from service.storage import suites, uploads
from service.storage.database import engine
from turnproof.models.provenance import Clearance

_SUFFIXES = {"fhir": "json"}  # of the single files that are not named after their format


class Download(NamedTuple):
    content: bytes
    suffix: str


def approve(key: str, by: str, revision: int | None) -> list[str]:
    from service.actions import review

    stored = suites.packed(key)
    if revision not in (None, stored.revision):
        raise Outdated("The suite has changed since you read it. Review the change, then approve it.")
    with scratch.folder() as workspace:
        folder = scratch.unpack_suite(workspace, stored.folder)
        stamped = review.approve(folder, by=by)
        suite, packed = store.load(folder), scratch.pack_suite(workspace)
    with engine().begin() as connection:
        suites.replace(connection, key, suite, packed, revision=stored.revision)
    return stamped


def export(key: str, to: str) -> Download:
    from service.actions import export as action

    with scratch.folder() as workspace:
        folder = scratch.unpack_suite(workspace, suites.packed(key).folder)
        if to == "folder":  # with its documents, so that `turnproof regenerate` can take over
            scratch.write_files(workspace / scratch.DOCUMENTS, uploads.contents(key))
            return Download(scratch.zipped(scratch.read_files(workspace)), "zip")
        if to == "report":
            return Download((folder / store.REPORT).read_bytes(), "html")
        content = action.export(folder, to).content
    if isinstance(content, dict):
        return Download(scratch.zipped(content), "zip")
    return Download(content.encode() if isinstance(content, str) else content, _SUFFIXES.get(to, to))


def register(path: Path) -> str:
    from ingest.provenance.registry import adding

    return adding.add(path).id


def clear(path: Path, by: str, reason: str) -> Clearance:
    from service.actions import screening

    return screening.clear(path, by=by, reason=reason)[0]
