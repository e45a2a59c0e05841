"""Writing one file, such as an export or a result, whole or not at all."""

import shutil
from pathlib import Path
from secrets import token_hex

from turnproof.errors import TurnproofError


def write_file(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path.is_dir():
        raise TurnproofError(f"{path} is a folder. Give a file's name.")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise TurnproofError(f"{path} cannot be written: {error.strerror}. Choose another place.") from error


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    staged = target.with_name(f".turnproof-{token_hex(6)}")
    try:
        staged.write_bytes(data)
        if target.exists():
            shutil.copymode(target, staged)
        staged.replace(target)
    finally:
        staged.unlink(missing_ok=True)
