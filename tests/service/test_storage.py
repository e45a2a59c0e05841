import os
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from service.errors import Crashed
from service.jobs.processes import Pool
from service.settings import settings
from service.storage import database, tables
from turnproof.errors import TurnproofError


@pytest.fixture(autouse=True)
def fresh_settings():
    yield
    settings.cache_clear()
    database.engine.cache_clear()


def test_the_migrations_give_the_present_schema():
    database.migrate()
    database.migrate()
    with database.engine().connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "schema_version"})
        assert context.get_current_revision()
        assert compare_metadata(context, tables.metadata) == []


def test_a_newer_schema_is_refused():
    database.migrate()
    database.write(text("UPDATE schema_version SET version_num = '9999'"))
    with pytest.raises(TurnproofError, match="newer Turnproof"):
        database.migrate()


def test_a_bad_setting_is_named_but_not_shown(monkeypatch):
    monkeypatch.setenv("TURNPROOF_DATABASE_URL", "mysql://me:secret@localhost/db")
    with pytest.raises(TurnproofError, match="TURNPROOF_DATABASE_URL") as raised:
        settings()
    assert "secret" not in str(raised.value)


def test_a_pool_outlives_a_task_that_hangs_or_dies():
    pool = Pool(1, time.sleep, 0)
    try:
        with pytest.raises(TurnproofError, match="limit of"):
            pool.run(time.sleep, 60, seconds=0.1)
        with pytest.raises(Crashed):
            pool.run(os._exit, 1)
        assert pool.run(abs, -3) == 3
    finally:
        pool.close()
