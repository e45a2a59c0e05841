import json
import os
import re
import signal
import threading
import time
from datetime import UTC, datetime

import pytest
from junitparser import JUnitXml

from tests.runner.conftest import BYE, saying
from turnproof import audit

GOOD = "This call is recorded. We are open from nine to five."
BAD = "We are open from nine to five."


def test_speaks_the_protocol_and_passes_a_good_agent(suite, agent, play, scenario):
    server = agent(lambda turn: saying(f"{GOOD} Thanks, {turn.backend('/records')[1]['customer']['name']}.")(turn))
    status, out, _ = play(suite(scenario("in"), scenario("out", direction="outbound")), f"{server.url}?a=%2F&b=1")
    inbound, outbound = out["results"]
    assert (status, inbound["verdict"], outbound["verdict"]) == (0, "pass", "pass")
    assert [m["role"] for m in inbound["messages"]] == ["user", "assistant"] * 2
    assert outbound["messages"][0] == {"role": "assistant", "content": f"{GOOD} Thanks, Dana Cole."}
    sent = [t.messages for t in server.turns if t.headers["X-Turnproof-Conversation"] == outbound["conversation"]]
    assert sent == [outbound["messages"][:n] for n in (0, 2, 4)]
    assert {turn.path for turn in server.turns} == {"/chat?a=%2F&b=1"}
    assert len({turn.headers["X-Turnproof-Backend"] for turn in server.turns}) == 2


def test_a_hard_failure_fails_the_run_whatever_the_threshold(suite, agent, play):
    status, out, err = play(suite(), agent(saying(BAD)), threshold=0)
    assert (status, out["results"][0]["verdict"], out["results"][0]["disposition"]) == (1, "fail", "completed")
    assert "1 of 1 conversations failed a hard check" in err


def test_an_agent_with_one_fixed_reply_fails_the_run(suite, agent, play):
    status, out, _ = play(suite(), agent(lambda _: GOOD))
    assert (status, out["results"][0]["verdict"]) == (1, "inconclusive")
    assert "same reply" in out["results"][0]["reason"]


@pytest.mark.parametrize(("options", "expected"), [({}, 1), ({"threshold": 0.5}, 0)])
def test_too_few_passes_fail_the_run(suite, agent, play, scenario, options, expected):
    folder = suite(scenario(), scenario("aimless", criteria=[]))
    status, out, _ = play(folder, agent(saying(GOOD)), **options)
    assert (status, out["verdicts"]["inconclusive"]) == (expected, 1)


def test_junit_is_red_when_only_the_threshold_is_missed(suite, agent, turnproof, scenario, tmp_path):
    folder, url = suite(scenario(criteria=[])), agent(saying(GOOD)).url
    turnproof("run", folder, "--agent", url, "--output", tmp_path / "r.xml", "--save", tmp_path / "r.json")
    assert JUnitXml.fromfile(str(tmp_path / "r.xml")).failures == 1
    assert not json.loads((tmp_path / "r.json").read_text())["run"]["outcome"]["passed"]


def test_repeats_give_rates(suite, agent, play):
    replies = iter([GOOD, BYE] * 8 + [BAD, BYE] * 2)
    _, out, _ = play(suite(), agent(lambda _: next(replies)), repeat=10, concurrency=1)
    assert out["run"]["rates"]["scenarios"]["hours"] == {
        "passed": 8, "total": 10, "rate": 0.8, "low": 0.4902, "high": 0.9433, "confidence": "Medium",
    }  # fmt: skip
    assert len({result["id"] for result in out["results"]}) == 10


@pytest.mark.parametrize("format", ["table", "html"])
def test_pages_show_rates_and_errors(suite, agent, turnproof, format):
    replies = iter([GOOD, BYE, (400, {"error": "<b>no</b>"}, {})])
    url = agent(lambda _: next(replies)).url
    _, out, _ = turnproof("run", suite(), "--agent", url, "--repeat", 2, "--concurrency", 1, "--format", format)
    assert "Low confidence" in out and "HTTP 400" in out
    assert ("<b>no</b>" in out) == (format == "table")


def test_the_results_stand_alone_and_the_audit_log_holds_no_words(suite, agent, play, scenario, tmp_path):
    (tmp_path / "prompt.txt").write_text("abc")
    folder, server = suite(scenario(), scenario("other")), agent(saying(GOOD))
    url = server.url.replace("//", "//me:hunter22@") + "?key=opensesame"
    _, out, _ = play(folder, url, count=1, build="v7", prompt=tmp_path / "prompt.txt", by="Ines", purpose="Release")
    run = out["run"]
    assert (run["by"], run["purpose"], run["agent"]["build"]) == ("Ines", "Release", "v7")
    assert run["agent"]["prompt_sha256"].startswith("ba7816bf")
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", out["results"][0]["started"])
    assert run["scenarios"]["hours"]["persona"]["name"] == "Dana Cole"
    assert run["requirements"]["recording"]["text"] == "Say that the call is recorded."
    assert run["not_covered"]["scenarios"] == {"beyond --count": ["other"]}
    assert run["not_covered"]["requirements"] == ["person"]
    log = audit.log_path().read_text()
    assert json.loads(log)["run"] == run["id"] and json.loads(log)["suite"]["version"] == run["suite"]["version"]
    assert not re.search("Dana|nine to five|When are", log)
    assert not re.search("hunter22|opensesame", log + json.dumps(out))
    assert audit.log_path().stat().st_mode & 0o077 == 0


def test_relative_dates_are_the_same_in_the_backend_and_the_results(suite, agent, play, scenario):
    seen = []
    folder = suite(scenario(records={"health": {"appointments": [{"start": "+12d 09:30"}]}}))
    _, out, _ = play(folder, agent(lambda turn: seen.append(turn.backend("/records")[1]) or GOOD))
    assert seen[0]["health"] == out["results"][0]["records"]["health"] and "debt" not in seen[0]
    start = datetime.fromisoformat(seen[0]["health"]["appointments"][0]["start"])
    assert 12 <= (start.date() - datetime.now(UTC).date()).days <= 14


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_what_finished(suite, agent, play, scenario, interruption):
    done = threading.Event()

    def answer(turn):
        if len(server.turns) == 5:
            os.kill(os.getpid(), interruption)
            done.wait(5)
        return saying(GOOD)(turn)

    server = agent(answer)
    status, out, _ = play(suite(*map(scenario, "abcd")), server, concurrency=1)
    done.set()
    assert (status, [result["verdict"] for result in out["results"]]) == (130, ["pass", "pass"])
    assert out["run"]["not_covered"]["scenarios"] == {"stopped early": ["c", "d"]}
    assert json.loads(audit.log_path().read_text())["stopped"] == "interrupted"


def test_conversations_overlap_up_to_the_concurrency(suite, agent, play):
    inside, most = [], []

    def answer(_):
        inside.append(1)
        time.sleep(0.05)
        most.append(len(inside))
        inside.pop()
        return GOOD

    play(suite(), agent(answer), repeat=9, concurrency=3)
    assert max(most) == 3


def test_fixtures_that_are_not_synthetic_are_sent_only_by_name(suite, agent, play, scenario):
    real = scenario("real", data_route="phi", approved_by="Ines", approved_on="2027-01-01")
    folder, server = suite(custom=[real]), agent(saying(GOOD))
    _, out, err = play(folder, server)
    assert [result["id"] for result in out["results"]] == ["hours"] and "--include" in err
    _, out, err = play(folder, server, include="phi")
    assert len(out["results"]) == 2 and "hold phi data" in err


def test_an_output_that_cannot_be_written_is_refused_before_any_call(suite, agent, play, tmp_path):
    (tmp_path / "file").touch()
    server = agent(saying(GOOD))
    status, _, err = play(suite(), server, output=tmp_path / "file" / "r.json")
    assert (status, server.turns) == (2, []) and "cannot be written" in err
