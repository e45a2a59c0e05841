"""A loopback server that speaks the OpenAI protocol, and a stand-in for a capable model."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Raw:
    """A reply other than a good completion."""

    content: str = ""
    status: int = 200
    finish: str = "stop"
    headers: dict = field(default_factory=dict)
    body: str | None = None


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["name"]

    @property
    def data(self):
        return json.loads(self.body["messages"][1]["content"])


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests = answer, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        pass  # a client that timed out has hung up

    def sent(self, schema):
        return [request for request in self.requests if request.schema == schema]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.requests.append(request)
        reply = self.server.answer(request)
        reply = reply if isinstance(reply, Raw) else Raw(json.dumps(reply))
        choice = {"index": 0, "finish_reason": reply.finish, "message": {"role": "assistant", "content": reply.content}}
        completion = {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
        data = reply.body or json.dumps(completion if reply.status == 200 else {"error": {"message": reply.content}})
        self.send_response(reply.status)
        for name, value in ({"Content-Type": "application/json"} | reply.headers).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(data.encode())))
        self.end_headers()
        self.wfile.write(data.encode())


def passages(request):
    return {int(n): text for section in request.data["sections"] for n, text in section.items() if n.isdigit()}


def calls(request):
    return [call | {"rule": rule["rule"]} for rule in request.data["rules"] for call in rule["calls"]]


def read(n, text):
    kind = "fact"
    for word, named in (
        ("never", "forbid"),
        ("nunca", "forbid"),
        ("on foot", "forbid"),
        ("must", "collect"),
        ("founded", "none"),
    ):
        kind = named if word in text.lower() else kind
    return {"n": n, "kind": kind, "subject": max(text.strip(".").split(), key=len), "conditions": []}


def worded(call):
    item = {"n": call["n"], "goal": "Sort it out", "versions": [], "test": "none", "good": [], "bad": []}
    for lead in ("Quick one.", "So, listen.", "I was wondering.") if "draft" in call else ():
        item["versions"].append([f"{lead} {line}" for line in call["draft"]])
    return item | ({"good": [f"{call['answer'].title()}."]} if "answer" in call else {})


def in_spanish(call):
    topic = f"{max(call['rule'].strip('.').split(), key=len)}{', por favor' * len(call['brief'])}"
    versions = [[f"{lead} {topic}." for _ in call["brief"]] for lead in ("Hola, llamo por", "Una duda sobre")]
    return {"n": call["n"], "goal": "Resolver una duda", "versions": versions, "ending": "Adiós.", "language": "es"}


def capable(request):
    if request.schema == "Passages":
        return {"items": [read(n, text) for n, text in passages(request).items()]}
    return {"items": [(worded if request.schema == "Calls" else in_spanish)(call) for call in calls(request)]}
