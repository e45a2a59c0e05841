"""Private folders for work in progress. The actions work on files, while the service keeps everything in a database."""

import io
import os
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from turnproof.errors import TurnproofError
from turnproof.home import private_folder

DOCUMENTS, SUITE = "documents", "suite"
_mine: list[Path] = []


def _root() -> Path:
    return private_folder("scratch").resolve()


def use(worker: str) -> None:
    """Makes this process work below its worker's folder."""
    _mine[:] = [_root() / worker]


@contextmanager
def claimed(worker: str) -> Iterator[None]:
    """The lock tells a later start whether this worker is still alive."""
    use(worker)
    with FileLock(_root() / f"{worker}.lock"):
        _mine[0].mkdir(mode=0o700)
        try:
            yield
        finally:
            shutil.rmtree(_mine[0], ignore_errors=True)


def clear_abandoned() -> list[str]:
    """Removes what dead workers of this machine left behind, and returns their ids."""
    dead = []
    for path in _root().glob("*.lock"):
        with suppress(Timeout), FileLock(path, timeout=0):
            shutil.rmtree(path.with_suffix(""), ignore_errors=True)
            dead.append(path.stem)
            with suppress(OSError):
                path.unlink()
    return dead


@contextmanager
def folder(name: str = "") -> Iterator[Path]:
    """An empty folder, by default the process's own. Errors come out without its path."""
    path = _mine[0] / (name or str(os.getpid()))
    path.mkdir()
    try:
        yield path
    except TurnproofError as error:
        message = str(error).replace(f"{path / DOCUMENTS}{os.sep}", "").replace(f"{path}{os.sep}", "")
        raise type(error)(message) from None
    finally:
        shutil.rmtree(path, ignore_errors=True)


def write_files(target: Path, files: Mapping[str, bytes]) -> Path:
    target.mkdir(exist_ok=True)
    for name, content in files.items():
        (target / name).write_bytes(content)
    return target


def read_files(source: Path) -> dict[str, bytes]:
    return {p.relative_to(source).as_posix(): p.read_bytes() for p in sorted(source.rglob("*")) if p.is_file()}


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def pack_suite(workspace: Path) -> bytes:
    return zipped(read_files(workspace / SUITE))


def unpack_suite(workspace: Path, archive: bytes) -> Path:
    zipfile.ZipFile(io.BytesIO(archive)).extractall(workspace / SUITE)
    return workspace / SUITE
