import hashlib
import re
import unicodedata
from collections.abc import Callable, Container
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

# Ids name files, so they can never hold a path.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$", max_length=160)]


class Model(BaseModel):
    """Unknown keys are errors, so that a typo in an edited file cannot switch a check off."""

    model_config = ConfigDict(extra="forbid", defer_build=True)


def digest(*parts: object, length: int = 6) -> str:
    return hashlib.sha256("\x1f".join(map(str, parts)).encode(errors="surrogatepass")).hexdigest()[:length]


def with_texts(data: Any, change: Callable[[str], str], *, besides: Container[str] = ()) -> Any:
    """Nested lists and dicts with each text changed, except under the keys in `besides`."""
    if isinstance(data, dict):
        return {k: value if k in besides else with_texts(value, change, besides=besides) for k, value in data.items()}
    if isinstance(data, list):
        return [with_texts(item, change, besides=besides) for item in data]
    return change(data) if isinstance(data, str) else data


def slug(text: str, words: int = 5) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain)[:words])[:48].strip("-")
