import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

import pytest

from tests.model.server import Server, capable
from tests.service.harness import CUSTOMERS, POLICY, missing, until

FIRST_ROUND = ("Description", "Reading")  # sent together, so they arrive in either order


class Stalling:
    """A model that answers the reading of the documents, then holds every later call until it is released."""

    def __init__(self):
        self.reached, self.released = threading.Event(), threading.Event()
        self.server = Server(self._answer)
        self.settings = {"model": "stand-in", "base_url": self.server.url}

    def _answer(self, request):
        if request.schema not in FIRST_ROUND:
            self.reached.set()
            self.released.wait(300)
        return capable(request)

    def readings(self):
        return [json.dumps(request.body) for schema in FIRST_ROUND for request in self.server.sent(schema)]


@pytest.fixture
def model():
    stalling = Stalling()
    yield stalling
    stalling.released.set()
    stalling.server.shutdown()
    stalling.server.server_close()


@pytest.fixture
def postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        missing("PostgreSQL")
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).resolve().with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "turnproof", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F", "start")
        yield f"postgresql://turnproof@127.0.0.1:{port}/postgres"
        run("pg_ctl", "-m", "immediate", "stop")


def test_a_job_survives_kill_9_and_repeats_no_finished_call(start, model):
    first = start(**model.settings)
    accepted = first.upload({"policy.md": POLICY}, count=12)
    assert model.reached.wait(180)
    assert first.job(accepted.json()["job"])["state"] == "running"
    finished = model.readings()
    first.kill()
    model.released.set()

    second = start(**model.settings)
    suite = second.done(accepted)["suite"]
    assert second.http.get(f"/api/suites/{suite}/export").json()["recipe"]["model"] == "stand-in"
    assert model.readings() == finished
    second.done(second.upload({"policy.md": POLICY.replace("7.25", "9.75")}, f"/api/suites/{suite}/documents"))
    assert "9.75" in model.readings()[-1]
    second.http.delete(f"/api/suites/{suite}")
    assert not second.files_holding("personal trainer")


def test_workers_share_postgres_and_take_over_from_one_that_is_killed(postgres, start, model, agent):
    shared = {"database_url": postgres, "worker_timeout": 8, "agents": f"staging={agent.url}"}
    workers = [start("worker", f"worker-{n}", jobs=1, **shared, **model.settings) for n in (1, 2)]
    service = start(jobs=0, **shared)
    for worker in workers:
        worker.said("Working")
    accepted = service.upload({"policy.md": POLICY}, count=12)
    assert model.reached.wait(180)
    finished = model.readings()
    (busy,) = (worker for worker in workers if list(worker.home.rglob("policy.md")))
    busy.kill()
    model.released.set()

    suite = f"/api/suites/{service.done(accepted)['suite']}"
    assert model.readings() == finished
    assert len(service.http.get("/api/suites").json()) == 1
    scenarios = service.http.get(f"{suite}/export").json()["scenarios"]
    assert service.http.get("/api/scenarios?q=locker").json()

    # A run is shared by scenario, and survives the loss of a worker too.
    for worker in workers:
        worker.stop()
    workers = [start("worker", f"runner-{n}", jobs=1, **shared) for n in (1, 2)]
    for worker in workers:
        worker.said("Working")
    run = service.http.post(f"{suite}/runs", json={"agent": "staging", "repeat": 12})
    until(lambda: all(worker.home.joinpath("audit", "events.jsonl").exists() for worker in workers))
    workers[0].kill()
    results = service.http.get(f"/api/jobs/{service.done(run)['job']}/results").json()["results"]
    assert len({result["id"] for result in results}) == len(results) == 12 * len(scenarios)
    assert service.http.delete(suite).status_code == 204

    service.upload({"customers.csv": CUSTOMERS}, "/api/registry")
    assert "registry lacks the export" in service.ended(service.upload({"policy.md": POLICY}))["message"]
