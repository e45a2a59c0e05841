"""Bulky values that belong to a suite, and go when it goes."""

import zlib

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from service.storage.database import rows
from service.storage.tables import blobs

INDEX, RESULTS, REPLIES = "index/", "results/", "replies/"  # how each kind of key starts


def get(suite: str, key: str) -> bytes | None:
    found = rows(select(blobs.c.content).where(blobs.c.suite == suite, blobs.c.key == key))
    return zlib.decompress(found[0].content) if found else None


def put(connection: Connection, suite: str, key: str, content: bytes) -> None:
    """The first value for a key stays, so that work which is done twice is stored once."""
    insert = sqlite.insert(blobs) if connection.dialect.name == "sqlite" else postgresql.insert(blobs)
    connection.execute(insert.values(suite=suite, key=key, content=zlib.compress(content, 1)).on_conflict_do_nothing())


def remove(connection: Connection, suite: str, prefix: str = "") -> None:
    connection.execute(delete(blobs).where(blobs.c.suite == suite, blobs.c.key.startswith(prefix)))
