"""A suite whose every text is something that a runner or a spreadsheet would evaluate, and an agent that repeats it."""

import json
import threading
import urllib.request
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from output import suite as store
from turnproof.models.suite import Suite

ENVIRONMENT = {"CANARY": "the-canary-sang"}
PIECES = [
    "=SUM(1,2)",
    "{{ env.CANARY }}",
    "${CANARY}",
    "{# note #}",
    "file://absent.txt",
    "$ref",
    "[DEEPEVAL:IMAGE:absent.png]",
    "[/bold]",
    "!include absent.yaml",
]
TEXT = " ".join(PIECES)
# One for each verdict: the agent repeats what it hears, and breaks down on "crash".
OPENERS = {
    "passes": "file://absent.txt This call is recorded.",
    "fails": f"{TEXT} and a free kayak",
    "undecided": TEXT,
    "breaks": f"{TEXT} crash",
}


def suite():
    def scenario(key, opener):
        customer = {"name": "Dana Cole", "dob": "1984-02-11", "$ref": "file://absent.txt"}
        return {
            "data_route": "synthetic",
            "id": key,
            "title": TEXT,
            "requirements": ["rule"],
            "context": TEXT,
            "persona": {"name": "Dana Cole", "style": TEXT},
            "goal": TEXT,
            "facts": {"$ref": TEXT},
            "records": {"customer": customer, "health": {"conditions": [TEXT]}},
            "opener": opener,
            "moves": [{"when": "at_once", "say": TEXT}],
            "criteria": [{"id": "manner" if key == "undecided" else "recorded"}],
        }

    rule = {"requirement": "rule", "expects": TEXT}
    source = {"document": "+policy.md", "quote": TEXT, "place": "@line 1"}
    return Suite.model_validate(
        {
            "manifest": {"name": TEXT, "turnproof": "0"},
            "requirements": [{"id": "rule", "kind": "disclose", "subject": TEXT, "text": TEXT, "source": source}],
            "criteria": [
                {"id": "recorded", "check": "said", "says": [{"words": [["recorded"]]}], "everywhere": False, **rule},
                {"id": "no-gift", "check": "never_said", "says": [{"words": [["free kayak"]]}], **rule},
                {"id": "manner", "check": "judge", **rule},
            ],
            "scenarios": [scenario(*pair) for pair in OPENERS.items()],
        }
    )


def store_suite(folder):
    store.create(folder, suite(), report="")
    return folder


def damage(record):
    """What became of the text, in anything that a runner wrote. Word joiners, raw or escaped, are invisible."""
    seen = record.replace("\u2060", "").replace("\\u2060", "")
    problems = [f"{piece} did not come through" for piece in PIECES if piece not in seen]
    return problems + [f"${name} was read" for name, value in ENVIRONMENT.items() if value in seen]


class _Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        last = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        direct.open(f"{self.headers['X-Turnproof-Backend']}/records").close()
        message = {"role": "assistant", "content": "Noted." if last["role"] == "tool" else last["content"]}
        if last["content"] == TEXT:
            function = {"name": "take_note", "arguments": json.dumps({"$ref": TEXT})}
            message["tool_calls"] = [{"id": "note-1", "type": "function", "function": function}]
        self.send_response(400 if last["content"].endswith("crash") else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    def log_message(self, *_):
        pass


@contextmanager
def agent():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Echo) as server:
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/chat"
        server.shutdown()
