"""Where state that belongs to no suite lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("TURNPROOF_HOME") or user_data_path("turnproof"))


def private_folder(name: str) -> Path:
    """A folder under the home that only its owner can read, made on first use."""
    folder = home() / name
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
