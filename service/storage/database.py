"""The connection, and bringing the schema up to date."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, Executable, Row, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from service.settings import settings
from turnproof.errors import TurnproofError
from turnproof.home import private_folder

_MIGRATION_LOCK = 0x7475726E  # any number that every process agrees on
# secure_delete overwrites what is deleted, which would otherwise stay readable in the file's free pages.
_PRAGMAS = ("busy_timeout=60000", "journal_mode=WAL", "secure_delete=ON")


def url() -> URL:
    if given := settings().database_url:
        return make_url(given).set(drivername="postgresql+psycopg")
    return URL.create("sqlite", database=str(private_folder("service").resolve() / "turnproof.sqlite"))


@cache
def engine() -> Engine:
    # Errors would otherwise quote their parameters, which are documents.
    made = create_engine(url(), hide_parameters=True, pool_pre_ping=True, pool_timeout=120)
    if made.dialect.name == "sqlite":

        @event.listens_for(made, "connect")
        def configure(connection: Any, _: object) -> None:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")

    return made


def rows(query: Executable) -> Sequence[Row[Any]]:
    with engine().connect() as connection:
        return connection.execute(query).all()


def write(statement: Executable) -> int:
    """Returns the number of rows that it touched."""
    with engine().begin() as connection:
        return connection.execute(statement).rowcount


def erase_deleted() -> None:
    """SQLite's write-ahead log keeps old pages until it is emptied."""
    if engine().dialect.name == "sqlite":
        with engine().connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def migrate() -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    place = url().set(query={})  # shown without its password
    lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})" if settings().database_url else "BEGIN IMMEDIATE"
    try:
        with engine().begin() as connection:
            connection.exec_driver_sql(lock)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except CommandError:
        raise TurnproofError(f"{place} has the schema of a newer Turnproof. Upgrade Turnproof to use it.") from None
    except DBAPIError as error:
        reason = str(error.orig).splitlines()[0]
        raise TurnproofError(f"{place} cannot be used: {reason}. Check TURNPROOF_DATABASE_URL.") from None
