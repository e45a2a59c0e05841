"""Which model was named, where it is, and what may be sent there."""

import os
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import SplitResult, parse_qsl, urlsplit

from turnproof.errors import TurnproofError

_OPENAI = "https://api.openai.com/v1"
CONCURRENCY, MAX_CALLS, TIMEOUT = 16, 3000, 600.0


@dataclass(frozen=True)
class Endpoint:
    model: str
    base_url: str = _OPENAI
    concurrency: int = CONCURRENCY
    max_calls: int = MAX_CALLS
    timeout: float = TIMEOUT

    @classmethod
    def named(
        cls,
        model: str | None = None,
        base_url: str | None = None,
        concurrency: int = CONCURRENCY,
        max_calls: int = MAX_CALLS,
        timeout: float = TIMEOUT,
    ) -> "Endpoint | None":
        """From the options, or else TURNPROOF_MODEL and TURNPROOF_BASE_URL. None where no model is named."""
        if not (model := (model or os.environ.get("TURNPROOF_MODEL", "")).strip()):
            if base_url:
                raise TurnproofError("--base-url is given without a model. Name one with --model.")
            return None
        base_url = base_url or os.environ.get("TURNPROOF_BASE_URL")
        if not base_url and os.environ.get("OPENAI_BASE_URL"):
            # Following it would send text to a place that was not named; passing over it, to one that was not meant.
            raise TurnproofError(
                f"OPENAI_BASE_URL is set, and Turnproof does not follow it. Give the endpoint as --base-url: "
                f"{_OPENAI} for OpenAI."
            )
        return cls(model, base_url or _OPENAI, concurrency, max_calls, timeout)

    def __post_init__(self) -> None:
        try:
            parts = self._parts
            valid = parts.scheme in ("http", "https") and (parts.hostname or "").encode("idna") and parts.port != 0
        except ValueError:
            valid = False
        if not valid or parts.username or not self.base_url.isprintable():
            raise TurnproofError(
                "--base-url must be an http or https URL with no password in it, such as http://127.0.0.1:11434/v1."
            )

    @property
    def _parts(self) -> SplitResult:
        return urlsplit(self.base_url)

    @property
    def url(self) -> str:
        """Without the query, so that it is fit to show."""
        return self._parts._replace(query="", fragment="").geturl().rstrip("/")

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self._parts.query))

    @property
    def small(self) -> bool:
        """A server that takes a call or two at a time has a small, slow model, which needs little to do in each."""
        return self.concurrency <= 2

    @property
    def encrypted(self) -> bool:
        return self._parts.scheme == "https"

    @property
    def private(self) -> bool:
        """Whether nobody on the network can read what is sent."""
        host = self._parts.hostname or ""
        try:
            return self.encrypted or host == "localhost" or ip_address(host).is_loopback
        except ValueError:
            return False

    def key(self) -> str | None:
        key = os.environ.get("OPENAI_API_KEY", "").strip() if self.private else ""
        if not key and self.base_url == _OPENAI:
            raise TurnproofError(
                f"The model {self.model} needs a key. Set OPENAI_API_KEY, or give a local server as --base-url."
            )
        if not (key.isascii() and key.isprintable()):
            raise TurnproofError("OPENAI_API_KEY holds characters that no key has. Copy the key again.")
        return key or None
