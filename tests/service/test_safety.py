import io
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from tests.service.harness import CUSTOMERS, POLICY, TOKEN, until

PAGES = ("", "/documents", "/requirements", "/scenarios", "/scope", "/changes", "/runs", "/export")


def test_only_the_health_check_answers_without_a_token(service):
    assert service.url.startswith("http://127.0.0.1:")
    paths = service.http.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path, methods in paths.items() for method in methods]
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer"}):
        stranger = service.client(headers=headers)
        answered = [path for method, path in routes if stranger.request(method, path).status_code != 401]
        assert answered == ["/healthz"]
    assert service.client().get("/library", headers={"Accept": "text/html"}).headers["Location"].startswith("/signin")


def test_a_cookie_acts_only_from_the_servers_own_pages(service):
    browser = service.client()
    signed_in = browser.get("/signin", params={"token": TOKEN, "next": "//elsewhere.example"})
    assert signed_in.headers["Location"] == "/"
    assert "HttpOnly" in signed_in.headers["Set-Cookie"] and TOKEN not in signed_in.headers["Set-Cookie"]
    for headers in ({}, {"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}):
        assert browser.delete("/api/suites/none", headers=headers).status_code == 403
    assert browser.delete("/api/suites/none", headers={"Origin": service.url}).status_code == 404


def test_a_refused_upload_is_explained_and_not_kept(service):
    reply = service.upload({"policy.md": POLICY + "\nNever feed the axolotl.", "customers.csv": CUSTOMERS})
    assert (reply.status_code, reply.json()["state"], reply.json()["suite"]) == (202, "refused", None)
    assert "customers.csv" in service.http.get(f"/jobs/{reply.json()['job']}").text
    assert not service.files_holding("Lindqvist") + service.files_holding("axolotl")


def test_a_reviewer_can_clear_a_heuristic_finding(service):
    sample = POLICY + "\nNever read out a Social Security number such as 536-90-4417.\n"
    assert service.upload({"policy.md": sample}).json()["state"] == "refused"
    fields = {"by": "Noor", "reason": "The number is invented."}
    assert service.http.post("/api/clearances", files={"file": ("policy.md", sample)}, data=fields).status_code == 201
    assert service.http.get(f"{service.suite(sample)}/export").json()["provenance"]["clearances"][0]["by"] == "Noor"


def test_a_registered_export_is_traced_and_its_text_is_not_kept(service):
    (export,) = service.upload({"customers.csv": CUSTOMERS}, "/api/registry").json()
    try:
        assert not service.files_holding("Lindqvist")
        job = service.upload({"note.md": POLICY + "\nAnnika Lindqvist, born 1980-02-03, rang from 415-283-9911."})
        assert "cannot be cleared" in job.json()["message"]
    finally:
        service.http.delete(f"/api/registry/{export['id']}")
    assert service.http.get("/api/registry").json() == []


def test_names_are_never_paths_and_text_is_never_markup(service):
    markup = "<img src=x onerror=alert(1)>"
    suite = service.suite(f"{POLICY}\nNever say {markup} to a caller.\n", name=f"../../{markup}.txt")
    whole = service.http.get(f"{suite}/export").json()
    assert [source["name"] for source in whole["sources"]] == [f"{markup}.txt"]
    assert not list(service.home.parent.rglob("*onerror*"))
    service.http.post(f"{suite}/approval", json={"by": markup})
    rule = next(rule["id"] for rule in whole["requirements"] if markup in rule["text"])
    below = [*PAGES, f"/panel/r/{rule}", *(f"/panel/s/{scenario['id']}" for scenario in whole["scenarios"])]
    for path in ["/", "/activity", "/registry", f"/library?q={markup}", *(suite[4:] + page for page in below)]:
        reply = service.http.get(path)
        assert reply.status_code == 200 and "<img" not in reply.text, path
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]


def test_a_request_cannot_name_an_endpoint_or_a_file(service, agent):
    calls = len(agent.conversations)
    suite = service.suite(model="stand-in", base_url=agent.url)
    assert service.http.get(f"{suite}/export").json()["recipe"]["model"] is None
    assert service.http.post(f"{suite}/runs", json={"agent": agent.url}).status_code == 422
    assert service.upload({"policy.md": POLICY}, pack=str(service.home)).status_code == 422
    assert len(agent.conversations) == calls


def _unpacks_large():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b" " * 50_000_000)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        (lambda: [("big.txt", b"x" * 2_100_000)], 413, "limit of 2 MB"),
        (lambda: [("big.docx", _unpacks_large())], 422, "unpacked"),
        (lambda: [(f"{n}.md", b"x") for n in range(101)], 422, "at most 100"),
        (lambda: [("a/p.md", b"x"), ("b/p.md", b"y")], 422, "Two files"),
        (lambda: [("..", b"x")], 422, "Rename"),
        (lambda: [("broken.pdf", b"not a PDF")], 422, "broken.pdf"),
    ],
)
def test_bad_uploads_make_no_job(service, files, status, words):
    jobs = len(service.http.get("/api/jobs").json())
    reply = service.http.post("/api/suites", files=[("files", file) for file in files()])
    assert reply.status_code == status and words in reply.json()["detail"]
    assert len(service.http.get("/api/jobs").json()) == jobs


def test_deleting_leaves_only_an_audit_trail_without_content(service):
    suite = service.suite(POLICY + "The narwhal costume costs $12.\n", name="narwhal.md", count=100)
    key = suite.split("/")[-1]
    assert service.http.get("/api/scenarios?q=narwhal").json() and service.files_holding("narwhal")
    assert service.http.delete(suite).status_code == 204
    assert service.http.get(suite).status_code == 404
    assert not service.files_holding("narwhal")
    with closing(sqlite3.connect(service.home / "service" / "turnproof.sqlite")) as database:
        assert not [line for line in database.iterdump() if key in line]
    events = map(json.loads, (service.home / "audit" / "events.jsonl").read_text().splitlines())
    assert [event["event"] for event in events if event.get("suite") == key] == ["generate", "job done", "delete"]


def test_a_made_token_signs_in_and_a_full_queue_refuses(start):
    service = start(token="", jobs=0, max_queue=1)
    assert service.http.get("/api/suites").status_code == 401
    service.http = service.client(headers={"Origin": service.url})
    service.http.get(service.said(r"Sign in: (\S+)\n")[1])
    assert service.upload({"policy.md": POLICY}).status_code == 202
    refused = service.upload({"policy.md": POLICY})
    assert refused.status_code == 429 and refused.headers["Retry-After"]
    assert service.stop() == 0


def test_retention_deletes_idle_suites(start):
    first = start()
    suite = first.suite()
    first.stop()
    later = start(jobs=0, retention_days=0.00001)
    until(lambda: later.http.get(suite).status_code == 404)
    assert not later.files_holding("personal trainer")
