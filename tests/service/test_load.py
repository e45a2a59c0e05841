import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "telesales"


def test_twenty_uploads_finish_while_the_health_check_answers(service):
    """With -s, it prints what it measured."""
    files = [("files", (path.name, path.read_bytes())) for path in sorted(EXAMPLE.iterdir())]
    probe, delays, started = service.client(), [], time.monotonic()
    with ThreadPoolExecutor(20) as clients:
        sent = [clients.submit(service.http.post, "/api/suites", files=files) for _ in range(20)]
        finished = clients.submit(lambda: [service.done(upload.result())["suite"] for upload in sent])
        while not finished.done():
            asked = time.monotonic()
            assert probe.get("/healthz").status_code == 200
            delays.append(time.monotonic() - asked)
            time.sleep(0.05)
    median, worst = statistics.median(delays) * 1000, max(delays) * 1000
    print(f"20 uploads: {time.monotonic() - started:.1f} s, at load {os.getloadavg()[0]:.1f}")
    print(f"{len(delays)} health checks: {median:.0f} ms at the median, {worst:.0f} ms at worst")
    assert len(set(finished.result())) == 20
    assert worst < 200
