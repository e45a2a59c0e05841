import json

import pytest

from tests.cli.conftest import turnproof  # noqa: F401
from tests.model.server import Raw, Server, capable

POLICY = """\
# Harbour Cycles rentals

Harbour Cycles was founded by two sisters who love the coast.

## Prices

A day's rental of a city bike costs $18.
The late return fee is $27.

## Rules

Never promise that a bike will be available without a booking.
Electric bikes cannot be taken on the ferry.
Riders who turn up in flip-flops go home on foot.
"""


@pytest.fixture
def serve():
    servers = []

    def start(answer=capable):
        servers.append(Server(answer))
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def policy(tmp_path):
    path = tmp_path / "policy.md"
    path.write_text(POLICY)
    return path


@pytest.fixture
def generate(turnproof, policy, tmp_path):  # noqa: F811
    """Returns the outcome, and the suite if one was written."""
    from output import suite as store

    def run(server, *options, out="suite"):
        named = server.options if server else ()
        outcome = turnproof("generate", policy, "--out", tmp_path / out, *named, *options)
        return outcome, store.load(tmp_path / out) if outcome.status == 0 else None

    return run


@pytest.fixture
def run(turnproof, serve, tmp_path):  # noqa: F811
    """Plays the suite against an agent that answers `reply(messages)`. Returns the outcome and the results."""

    def play(server, reply, *options):
        def agent(request):
            said = reply(request.body["messages"])
            return Raw(said) if isinstance(said, str) else Raw(body=json.dumps({"choices": [{"message": said}]}))

        path = tmp_path / "results.json"
        named = server.options if server else ()
        outcome = turnproof("run", tmp_path / "suite", "--agent", serve(agent).url, "--output", path, *named, *options)
        return outcome, json.loads(path.read_text())["results"] if path.exists() else []

    return play
