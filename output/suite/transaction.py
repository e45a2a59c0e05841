"""Changing several files of a folder as one step.

New files are staged inside the folder, and one rename commits them. They are then moved into place; if that is
cut short, the next command to take the lock finishes it. Swapping the whole folder instead would break a shell
that stands in it, and cannot be done to a mounted volume.
"""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from turnproof.errors import TurnproofError
from turnproof.home import home, private_folder
from turnproof.models.base import digest

_STAGING, _COMMITTED = ".turnproof-staging", ".turnproof-committed"
_WRITE, _REMOVE = "write", "remove"
_WAIT_SECONDS = 60


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other commands away from the folder. It nests, so a read, a change and a write can be one step."""
    name = digest(bytes(folder.resolve()), length=24)
    try:
        lock = FileLock(private_folder("locks") / name, timeout=_WAIT_SECONDS, is_singleton=True)
        lock.acquire()
    except Timeout:
        raise TurnproofError(f"{folder} is in use by another turnproof command. Try again when it ends.") from None
    except OSError as error:
        raise TurnproofError(
            f"{home()}: {error.strerror}. Set TURNPROOF_HOME to a folder that you can write."
        ) from None
    try:
        _finish(folder)
        yield
    finally:
        lock.release()


def commit(folder: Path, write: Mapping[str, str], remove: Iterable[str] = ()) -> None:
    """Write and remove files, by their paths in the folder. A file that already has its text is left alone."""
    with locked(folder):
        staged = {f"{_REMOVE}/{name}": b"" for name in remove}
        for name, text in write.items():
            content, target = text.encode(), folder / name
            if not target.is_file() or target.read_bytes() != content:
                staged[f"{_WRITE}/{name}"] = content
        if not staged:
            return
        staging = folder / _STAGING
        shutil.rmtree(staging, ignore_errors=True)
        try:
            for parent in {(staging / name).parent for name in staged}:
                parent.mkdir(parents=True, exist_ok=True)
            for name, content in staged.items():
                (staging / name).write_bytes(content)
            staging.rename(folder / _COMMITTED)
            _finish(folder)
        except OSError as error:
            outcome = "The next command will finish the change" if (folder / _COMMITTED).exists() else "It is unchanged"
            raise TurnproofError(
                f"{folder} cannot be written: {error.strerror}. {outcome}. Check the free space and the permissions."
            ) from error
        except KeyboardInterrupt:
            _finish(folder)
            raise
        finally:
            shutil.rmtree(staging, ignore_errors=True)


def _finish(folder: Path) -> None:
    committed = folder / _COMMITTED
    if not committed.is_dir():
        return
    # Removals go first: where the file system ignores case, a new name can be an old file's.
    for name, marker in _files(committed / _REMOVE):
        (folder / name).unlink(missing_ok=True)
        marker.unlink()
    for name, staged in _files(committed / _WRITE):
        target = folder / name
        target.parent.mkdir(exist_ok=True)
        if target.exists():
            shutil.copymode(target, staged)
        staged.replace(target)
    shutil.rmtree(committed)


def _files(root: Path) -> list[tuple[Path, Path]]:
    return [(path.relative_to(root), path) for path in sorted(root.rglob("*")) if path.is_file()]
