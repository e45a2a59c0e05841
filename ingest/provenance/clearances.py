"""Reviewers' clearances, kept by the hash of the content that they cleared."""

from pydantic import ValidationError

from turnproof.errors import TurnproofError
from turnproof.home import home, private_folder
from turnproof.models.provenance import Clearance

_FOLDER = "clearances-1"  # the number is the format's version


def saved(sha256: str) -> Clearance | None:
    path = home() / _FOLDER / f"{sha256}.json"
    try:
        return Clearance.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError:
        raise TurnproofError(f"{path} is damaged. Delete it, and have the file cleared again.") from None


def save(clearance: Clearance) -> None:
    path = private_folder(_FOLDER) / f"{clearance.sha256}.json"
    path.write_text(clearance.model_dump_json(), encoding="utf-8")
