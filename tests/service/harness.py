"""Real `turnproof serve` and `turnproof worker` processes, each with a home of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from uuid import uuid4

import httpx
import pytest

TOKEN = "a-token-that-only-these-tests-use"
POLICY = """\
# Lantern Gym memberships

## Prices

The standard membership costs $32.50 a month.
The locker fee is $7.25 a month.

## Rules

The agent must say that the call is recorded.
Never promise that a personal trainer will be available.
If the caller asks for a manager, transfer the call to a manager.
"""
CUSTOMERS = """\
name,ssn,dob,phone
Annika Lindqvist,536-22-8471,1980-02-03,415-283-9911
Bartholomew Osei,521-44-9382,1975-04-12,415-283-1234
Cyrus Dayan,554-31-7723,1990-01-09,650-323-8876
"""


def missing(what):
    """.ci/run installs everything, so there a skip would hide a fault."""
    (pytest.fail if os.environ.get("REQUIRE_TEST_PROGRAMS") else pytest.skip)(f"{what} is not installed")


def until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)
    return value


def environment(home, **settings):
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TURNPROOF_", "OPENAI_")) or name == "TURNPROOF_EMBEDDING_MODEL"
    }
    return kept | {f"TURNPROOF_{name.upper()}": str(value) for name, value in (settings | {"home": home}).items()}


class Process:
    def __init__(self, arguments, home, **settings):
        self.home, self.log = home, home.with_name(f"{uuid4().hex}.log")
        with self.log.open("w") as log:
            command = [Path(sys.executable).with_name("turnproof"), *arguments]
            self.process = subprocess.Popen(command, env=environment(home, **settings), stdout=log, stderr=log)

    def said(self, pattern):
        def found():
            ended = self.process.poll() is not None
            match = re.search(pattern, self.log.read_text())
            assert match or not ended, self.log.read_text()
            return match

        return until(found)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)


class Service(Process):
    def __init__(self, home, **settings):
        super().__init__(["serve", "--port", "0"], home, **{"token": TOKEN} | settings)
        self.url = self.said(r"Serving (\S+)\n")[1]
        self.http = self.client(headers={"Authorization": f"Bearer {TOKEN}"})

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=180, trust_env=False, **options)

    def upload(self, files, to="/api/suites", **fields):
        return self.http.post(to, files=[("files", (name, text.encode())) for name, text in files.items()], data=fields)

    def job(self, key):
        return self.http.get(f"/api/jobs/{key}").json()

    def ended(self, accepted):
        assert accepted.status_code == 202, accepted.text
        until(lambda: self.job(accepted.json()["job"])["state"] not in ("queued", "running"))
        return self.job(accepted.json()["job"])

    def done(self, accepted):
        job = self.ended(accepted)
        assert job["state"] == "done", (job, self.log.read_text())
        return job

    def suite(self, text=POLICY, name="policy.md", **fields):
        """Returns its path in the API."""
        return f"/api/suites/{self.done(self.upload({name: text}, **{'count': 12} | fields))['suite']}"

    def files_holding(self, text):
        return [path.name for path in self.home.rglob("*") if path.is_file() and text.encode() in path.read_bytes()]
