"""Documents that screening has accepted."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from service.storage.database import rows
from service.storage.tables import uploads
from turnproof.models.documents import Document

DOCUMENT = TypeAdapter(Document)


class Upload(NamedTuple):
    name: str
    content: bytes
    document: bytes


def add(connection: Connection, owner: str, accepted: Iterable[Upload]) -> None:
    for upload in accepted:
        connection.execute(insert(uploads).values(owner=owner, **upload._asdict()))


def contents(owner: str) -> dict[str, bytes]:
    found = rows(select(uploads.c.name, uploads.c.content).where(uploads.c.owner == owner))
    return {row.name: row.content for row in found}


def document(owner: str, name: str) -> Document | None:
    found = rows(select(uploads.c.document).where(uploads.c.owner == owner, uploads.c.name == name))
    return DOCUMENT.validate_json(found[0].document) if found else None


def hand_over(connection: Connection, job: str, suite: str, removed: Collection[str] = ()) -> None:
    """A job's documents become its suite's, in place of those with the same names."""
    new = connection.scalars(select(uploads.c.name).where(uploads.c.owner == job)).all()
    connection.execute(delete(uploads).where(uploads.c.owner == suite, uploads.c.name.in_([*new, *removed])))
    connection.execute(update(uploads).where(uploads.c.owner == job).values(owner=suite))


def remove(connection: Connection, *owners: str) -> None:
    connection.execute(delete(uploads).where(uploads.c.owner.in_(owners)))
