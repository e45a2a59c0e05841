"""The present schema. A change here needs a revision in migrations/versions; a test compares the two."""

from datetime import UTC, datetime

from sqlalchemy import JSON, Column, DateTime, Integer, LargeBinary, MetaData, String, Table, Text

metadata = MetaData()


def now() -> datetime:
    """Times are stored in UTC without a zone, which SQLite cannot keep."""
    return datetime.now(UTC).replace(tzinfo=None)


suites = Table(
    "suites",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("created_by", Text, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("updated_at", DateTime, nullable=False),
    Column("figures", JSON, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),  # the Suite as JSON, which pages read without unpacking `folder`
    Column("folder", LargeBinary, nullable=False),  # the suite folder as a ZIP archive
)

uploads = Table(
    "uploads",
    metadata,
    Column("owner", String, primary_key=True),  # a job until it is done, then its suite
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("document", LargeBinary, nullable=False),  # what the reader made of it, as JSON
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("suite", String, nullable=False, index=True),
    Column("state", String, nullable=False, index=True),
    Column("created_by", Text, nullable=False),
    Column("created_at", DateTime, nullable=False),
    Column("request", JSON, nullable=False),
    Column("stage", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("message", Text),
    Column("outcome", JSON),
)

# Bulky values that belong to a suite: a run's results and parts, model replies, the search index.
blobs = Table(
    "blobs",
    metadata,
    Column("suite", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", String, primary_key=True),
    Column("beats", Integer, nullable=False),
)
