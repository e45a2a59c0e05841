import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.service.harness import Process, Service


class _Agent(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.server.conversations.add(self.headers["X-Turnproof-Conversation"])
        message = {"role": "assistant", "content": "This call is recorded. The standard membership costs $99 a month."}
        body = json.dumps({"choices": [{"message": message}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def agent():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Agent) as server:
        server.conversations, server.url = set(), f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def service(tmp_path_factory, agent):
    """One server for the tests that need no settings of their own."""
    home = tmp_path_factory.mktemp("service") / "home"
    running = Service(home, agents=f"staging={agent.url}", tokens="ines=the-personal-token-of-ines", max_upload_mb=2)
    yield running
    running.stop()


@pytest.fixture
def start(tmp_path):
    started = []

    def start(command="serve", home="home", **settings):
        place = tmp_path / home
        started.append(Service(place, **settings) if command == "serve" else Process([command], place, **settings))
        return started[-1]

    yield start
    for process in started:
        process.kill()
