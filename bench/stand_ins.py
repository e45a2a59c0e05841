"""Loopback servers in place of a model and of a slow agent."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from bench.measure import listening
from tests.model import server as model_tests

LATENCY = 1.0  # seconds for each model call
Json = dict[str, Any]
_direct = build_opener(ProxyHandler({}))
_serial = count()


class Model(NamedTuple):
    url: str
    used: Callable[[], Counter[str]]  # calls, prompt_tokens and unanswered, since it was last asked


@contextmanager
def _answering(answer: Callable[[Json, Mapping[str, str]], Json]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = json.dumps(answer(body, dict(self.headers))).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

        def log_message(self, *_: object) -> None:
            """Standard error is for the benchmark's own failures."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 256

    with Server(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def model(write: Callable[[Json], object]) -> Iterator[Model]:
    """Counts as the relay does: a token is four characters, schemas included."""
    tally: Counter[str] = Counter()
    lock = Lock()

    def complete(body: Json, _: Mapping[str, str]) -> Json:
        asked = {key: body[key] for key in ("messages", "tools", "response_format") if key in body}
        with lock:
            tally.update(calls=1, prompt_tokens=len(json.dumps(asked, ensure_ascii=False)) // 4)
        time.sleep(LATENCY)
        written = write(body)
        message = {"role": "assistant", "content": written if isinstance(written, str) else json.dumps(written)}
        return {
            "id": "bench",
            "object": "chat.completion",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
        }

    def used() -> Counter[str]:
        with lock:
            so_far = tally.copy()
            tally.clear()
        return so_far

    with _answering(complete) as url:
        yield Model(f"{url}/v1", used)


@contextmanager
def relay(program: Path, answers: Path) -> Iterator[Model]:
    with listening([sys.executable, program, answers, "--latency", LATENCY], answers, {}) as (url, _):
        yield Model(f"{url}/v1", lambda: Counter(json.load(_direct.open(f"{url}/stats"))))


def for_turnproof(body: Json) -> object:
    return model_tests.capable(model_tests.Request("", {}, body))


def for_deepeval(body: Json) -> object:
    """Whatever the schema asks for, with every score high enough to need no second try."""
    if "response_format" not in body:
        return _filler()
    schema = body["response_format"]["json_schema"]["schema"]

    def fill(part: Json) -> object:
        match part:
            case {"$ref": reference}:
                return fill(schema["$defs"][reference.rpartition("/")[2]])
            case {"properties": properties}:
                return {name: fill(inner) for name, inner in properties.items()}
            case {"items": inner}:
                return [fill(inner) for _ in range(10)]
            case {"type": "string"}:
                return _filler()
            case {"type": "number"}:
                return 1.0
        return None

    return fill(schema)


def for_promptfoo(body: Json) -> object:
    if wanted := re.search(r"think of (\d+) sets", json.dumps(body["messages"])):
        return {"vars": [{"message": _filler()} for _ in range(int(wanted[1]))]}
    return {"personas": [_filler() for _ in range(10)]}


def _filler() -> str:
    return f"Traveller {next(_serial)} calls about a booking and wants to know what the policy allows in this case."


@contextmanager
def slowed(agent: str, delay: float) -> Iterator[tuple[str, list[float]]]:
    """The same agent, with each reply held back. Also gives how long each reply took."""
    took: list[float] = []

    def forward(body: Json, headers: Mapping[str, str]) -> Json:
        started = time.perf_counter()
        ours = {name: value for name, value in headers.items() if name.lower().startswith("x-turnproof")}
        with _direct.open(Request(agent, json.dumps(body).encode(), ours)) as response:
            reply: Json = json.load(response)
        time.sleep(max(0, delay - (time.perf_counter() - started)))
        took.append(time.perf_counter() - started)
        return reply

    with _answering(forward) as url:
        yield url, took
