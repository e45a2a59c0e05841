"""One structured call: instructor over the openai client, with a cache, a budget and a count of what was used."""

import json
import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from threading import BoundedSemaphore, Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from turnproof.errors import TurnproofError
from turnproof.llm.cache import Cache, Completion
from turnproof.llm.endpoint import Endpoint
from turnproof.llm.faults import explained
from turnproof.models.base import digest

if TYPE_CHECKING:
    from openai import OpenAI

Reply = TypeVar("Reply", bound=BaseModel)
_RETRIES = 3  # of a call that was rate-limited, timed out or met a server error; the client honours Retry-After
_LONGEST_REPLY = 8192  # tokens
_importing = Lock()


class Unusable(Exception):
    """The reply does not fit the schema."""


class CutOff(Unusable):
    """The reply ran into the model's limit on length."""


class BudgetSpent(TurnproofError):
    pass


@dataclass
class Usage:
    calls: int = 0
    cached: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    rejected: Counter[str] = field(default_factory=Counter)  # answers that failed their checks, by the reason

    def why_rejected(self) -> str:
        return " ".join(f"{count} × “{reason}”" for reason, count in self.rejected.most_common(3))


@cache
def _instructor() -> Callable[..., Any]:
    import instructor
    import openai.resources.chat  # noqa: F401

    logging.getLogger("instructor").setLevel(logging.CRITICAL)  # it logs the faults that are reported here
    return partial(instructor.patch, mode=instructor.Mode.JSON_SCHEMA)


def _imported() -> Callable[..., Any]:
    with _importing:
        return _instructor()


class Llm:
    """Safe to share between threads. Without a cache, nothing that is sent or received is stored."""

    def __init__(self, endpoint: Endpoint, cache: Cache | None = None) -> None:
        self.endpoint, self.usage = endpoint, Usage()
        self._cache, self._key, self._lock = cache, endpoint.key(), Lock()
        self._in_flight = BoundedSemaphore(endpoint.concurrency)

    def warm_up(self) -> None:
        """Imports the libraries, which takes a second or two, while the caller does other work."""
        Thread(target=_imported).start()

    def ask(self, stage: str, schema: type[Reply], instructions: str, data: object, shared: object = None) -> Reply:
        """`data` travels as JSON in a message of its own, so that no text in it can pose as the instructions.

        `shared` is the data that many calls have in common. It goes first, so that providers cache it.
        """
        create = _imported()(create=partial(self._complete, stage))
        from instructor.core import IncompleteOutputException, InstructorRetryException

        texts = [json.dumps(part, ensure_ascii=False, separators=(",", ":")) for part in (shared, data) if part]
        messages = [{"role": "system", "content": instructions}, *({"role": "user", "content": t} for t in texts)]
        # A small local model can repeat itself without end. Hosted ones stop, and some refuse this parameter.
        limit = {} if self.endpoint.encrypted else {"max_tokens": min(1024 + 4 * len(texts[-1]), _LONGEST_REPLY)}
        request = {"model": self.endpoint.model, "messages": messages, **limit}
        try:
            reply: Reply = create(**request, response_model=schema, max_retries=0)
        except IncompleteOutputException:
            raise CutOff from None
        except InstructorRetryException as error:
            if isinstance(error.__cause__, TurnproofError | OSError):
                raise error.__cause__ from None
            raise Unusable from error
        return reply

    def _complete(self, stage: str, **request: Any) -> Any:
        from openai.types.chat import ChatCompletion

        key = digest(self.endpoint.url, json.dumps(request, sort_keys=True), length=64)
        if completion := self._cache and self._cache.get(key):
            with self._lock:
                self.usage.cached += 1
        else:
            completion = self._send(stage, request)
            if self._cache:
                self._cache.put(key, completion)
        message = {"role": "assistant", "content": completion.text}
        choice = {"index": 0, "finish_reason": "length" if completion.cut_off else "stop", "message": message}
        about = {"id": key, "object": "chat.completion", "created": 0, "model": self.endpoint.model}
        return ChatCompletion.model_validate({**about, "choices": [choice]})

    def _send(self, stage: str, request: dict[str, Any]) -> Completion:
        with self._lock:
            if self.usage.calls >= self.endpoint.max_calls:
                kept = " Finished calls are cached, and will not be made again." if self._cache else ""
                raise BudgetSpent(
                    f"{stage}: the budget of {self.endpoint.max_calls} model calls is spent. Raise --max-calls.{kept}"
                )
            self.usage.calls += 1
            client = self._client
        try:
            with self._in_flight:
                response = client.chat.completions.create(**request)
            choice = response.choices[0]
            completion = Completion(text=choice.message.content or "", cut_off=choice.finish_reason == "length")
        except Exception as error:
            raise TurnproofError(f"{stage}: {explained(error, self.endpoint, self._key)}") from error
        with self._lock:
            self.usage.prompt_tokens += getattr(response.usage, "prompt_tokens", 0) or 0
            self.usage.completion_tokens += getattr(response.usage, "completion_tokens", 0) or 0
        return completion

    @cached_property
    def _client(self) -> "OpenAI":
        import openai

        endpoint, key = self.endpoint, self._key or "none"
        # Set here, it also displaces any that OPENAI_CUSTOM_HEADERS holds.
        headers = {"Authorization": f"Bearer {key}"}
        return openai.OpenAI(
            base_url=endpoint.url,
            api_key=key,
            default_query=endpoint.query,
            default_headers=headers | ({"api-key": key} if "api-version" in endpoint.query else {}),  # Azure's
            timeout=openai.Timeout(endpoint.timeout, connect=10),
            max_retries=_RETRIES,
            # A proxy from the environment could read plain http, and a redirect could lead anywhere.
            http_client=openai.DefaultHttpxClient(trust_env=endpoint.encrypted, follow_redirects=False),
        )
