import json
import threading
import urllib.error
import urllib.request
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from output import suite as store
from service.actions import running
from service.cli import main
from turnproof.models.suite import Suite

ENDING, BYE = "That is all, thanks.", "Thanks for calling. Goodbye."


@dataclass
class Turn:
    """A request as the agent under test sees it."""

    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        return self.body["messages"]

    def backend(self, path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.headers["X-Turnproof-Backend"] + path, data, method=method)
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=5)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, json.load(response)


def saying(words):
    """An agent that says these words and then goodbye. One that repeats itself to the end never passes."""
    return lambda turn: BYE if turn.messages and turn.messages[-1]["content"] == ENDING else words


@pytest.fixture
def agent():
    """Serves a function of a Turn. It returns words, a response, or (status, response, headers)."""
    servers = []

    def serve(answer):
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                turn = Turn(self.path, self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                server.turns.append(turn)
                reply = answer(turn)
                if isinstance(reply, str):
                    reply = {"choices": [{"message": {"role": "assistant", "content": reply}}]}
                status, payload, headers = reply if isinstance(reply, tuple) else (200, reply, {})
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(payload if isinstance(payload, bytes) else json.dumps(payload).encode())

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.socket.listen(128)
        server.handle_error = lambda *_: None  # a client that has timed out
        server.url, server.turns = f"http://127.0.0.1:{server.server_port}/chat", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def scenario():
    def make(id="hours", **changes):
        customer = {"name": "Dana Cole", "dob": "1984-02-11", "zip": "30301", "phone": "+12025550143"}
        return {
            "data_route": "synthetic",
            "id": id,
            "requirements": ["recording"],
            "persona": {"name": "Dana Cole"},
            "goal": "Find out the opening hours.",
            "records": {"customer": customer},
            "opener": "When are you open?",
            "ending": ENDING,
            "criteria": [{"id": "says-recorded"}],
        } | changes

    return make


@pytest.fixture
def suite(tmp_path, scenario):
    """Writes a suite whose one standing rule is to say that the call is recorded."""

    def write(*scenarios, custom=()):
        rule = {"kind": "disclose", "subject": "recording", "text": "Say that the call is recorded."}
        handoff = {"kind": "escalate", "subject": "person", "text": "Transfer a caller who asks for a person."}
        criterion = {"id": "says-recorded", "requirement": "recording", "check": "said"}
        content = {
            "manifest": {"name": "shop", "turnproof": "0"},
            "requirements": [{"id": "recording", **rule}, {"id": "person", "pack": "support", **handoff}],
            "criteria": [criterion | {"says": [{"acts": ["says_recorded"]}], "first_turn": True}],
            "scenarios": scenarios or [scenario()],
            "custom": custom,
        }
        store.create(tmp_path / "suite", Suite.model_validate(content), report="")
        return tmp_path / "suite"

    return write


async def reading_caller(scenario, messages):
    lines = [scenario.opener, *(move.say for move in scenario.moves), scenario.ending]
    return next(iter(lines[sum(message.role == "user" for message in messages) :]), None)


@pytest.fixture
def turnproof(capfd, monkeypatch):
    """The command line, with a caller that reads its lines in order. Returns the status, stdout and stderr."""
    monkeypatch.setitem(running.run.__kwdefaults__, "caller", reading_caller)
    monkeypatch.setattr("runner.agent.client._FIRST_PAUSE", 0.001)

    def call(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return stop.value.code, *capfd.readouterr()

    return call


@pytest.fixture
def play(turnproof, tmp_path):
    """`run` as JSON. Keyword arguments are options, and a dict is written to a file first."""

    def call(folder, server, **options):
        arguments = []
        for name, value in options.items():
            if isinstance(value, dict):
                (tmp_path / f"{name}.yaml").write_text(json.dumps(value))
                value = tmp_path / f"{name}.yaml"
            arguments += [f"--{name.replace('_', '-')}", *([] if value is True else [value])]
        url = getattr(server, "url", server)
        status, out, err = turnproof("run", folder, "--agent", url, "--format", "json", *arguments)
        return status, json.loads(out) if out else None, err

    return call
