"""The product's two front doors, used as a user would."""

import secrets
import sysconfig
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil

from bench.measure import Cost, Failed, command, listening, while_serving

TURNPROOF = Path(sysconfig.get_path("scripts")) / "turnproof"


@dataclass(frozen=True)
class Cli:
    """Works in `folder`, which also holds its TURNPROOF_HOME."""

    folder: Path

    def __call__(self, *words: object, fine: Collection[int] = (0,)) -> Cost:
        return command([TURNPROOF, *words], self.folder, {"TURNPROOF_HOME": str(self.folder / "home")}, fine)


@dataclass
class Service:
    http: httpx.Client
    pid: int

    def request(self, method: str, path: str, files: Sequence[Path] = (), **options: Any) -> tuple[Cost, Any]:
        """Gives the finished job where the request starts one, and the response otherwise."""
        replies: list[Any] = []
        uploads = [("files", (file.name, file.read_bytes())) for file in files]

        def ask() -> None:
            response = self.http.request(method, path, files=uploads or None, **options)
            if not response.is_success:
                raise Failed(f"{method} {path} gave {response.status_code}: {response.text[:500]}")
            replies.append(self._finished(response.json()["job"]) if response.status_code == 202 else response)

        return while_serving(self.pid, ask), replies[0]

    def generate(self, files: Sequence[Path], count: int | None = None) -> tuple[Cost, str]:
        """Gives the new suite's path."""
        cost, job = self.request("POST", "/api/suites", files, data={"count": count} if count else {})
        return cost, f"/api/suites/{job['suite']}"

    def _finished(self, job: str) -> dict[str, Any]:
        while (status := self.http.get(f"/api/jobs/{job}").json())["state"] in ("queued", "running"):
            time.sleep(0.1)
        if status["state"] != "done":
            raise Failed(f"The service's {status['kind']} job is {status['state']}: {status['message']}")
        return dict(status)


@contextmanager
def serving(folder: Path, settings: Mapping[str, str]) -> Iterator[Service]:
    token = secrets.token_urlsafe(24)
    env = {"TURNPROOF_HOME": str(folder / "home"), "TURNPROOF_TOKEN": token, **settings}
    with (
        listening([TURNPROOF, "serve"], folder, env) as (url, pid),
        httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=600, trust_env=False) as http,
    ):
        _wait_until_idle(psutil.Process(pid))
        yield Service(http, pid)


def _wait_until_idle(server: psutil.Process) -> None:
    """A server may answer while some of its processes are still loading, which would slow whatever is timed next."""
    before = -1.0
    while (used := sum(sum(p.cpu_times()[:2]) for p in (server, *server.children(recursive=True)))) - before > 0.1:
        before = used
        time.sleep(0.5)
