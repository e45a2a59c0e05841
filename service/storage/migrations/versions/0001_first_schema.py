"""The first schema."""

from alembic import op
from sqlalchemy import JSON, Column, DateTime, Integer, LargeBinary, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "suites",
        Column("id", String, primary_key=True),
        Column("name", Text, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("created_by", Text, nullable=False),
        Column("created_at", DateTime, nullable=False),
        Column("updated_at", DateTime, nullable=False),
        Column("figures", JSON, nullable=False),
        Column("snapshot", LargeBinary, nullable=False),
        Column("folder", LargeBinary, nullable=False),
    )
    op.create_table(
        "uploads",
        Column("owner", String, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("content", LargeBinary, nullable=False),
        Column("document", LargeBinary, nullable=False),
    )
    op.create_table(
        "jobs",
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
    op.create_table(
        "blobs",
        Column("suite", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
    op.create_table(
        "workers",
        Column("id", String, primary_key=True),
        Column("beats", Integer, nullable=False),
    )
