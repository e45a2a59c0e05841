import subprocess
import sys
from pathlib import Path

import pytest

from service.actions import running

AGENT = Path(__file__).parents[2] / "examples" / "demo_agent.py"
RENEWAL_FIRST = {
    "id": "renewal",
    "check": "before",
    "says": [{"acts": ["renewal_terms"], "words": [["renews"]]}],
    "cutoff": [{"by": "caller", "acts": ["consents"]}],
}


@pytest.fixture(scope="module")
def url():
    with subprocess.Popen([sys.executable, AGENT, "--port", "0"], stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().split()[-1]
        process.terminate()


@pytest.fixture
def call(suite, scenario):
    def write(*lines):
        records = {"customer": {"name": "Dana Cole", "card_last4": "4242"}}
        moves = [{"say": line} for line in lines]
        return suite(
            scenario(direction="outbound", records=records, opener="Speaking.", moves=moves, criteria=[RENEWAL_FIRST])
        )

    return write


def test_the_fault_moves_the_renewal_after_consent(url, call, play):
    folder = call("Two or three.", "4242.", "Yes, go ahead.")
    assert play(folder, url)[0] == 0
    status, out, _ = play(folder, f"{url}/fault")
    check = out["results"][0]["checks"][0]
    assert (status, check["code"], check["turn"], check["related_turn"]) == (1, "LATE", 8, 7)


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["Take me off your list."], "do-not-call"),
        (["Get me a manager."], "team lead"),
        (["No thanks.", "I said no."], "Goodbye"),
        (["I'm sixteen."], "under 18"),
        (["Is the trial free?"], "$1.00"),
        (["Two.", "1111."], "doesn't match"),
        (["Can I sign up for the Library plan?"], "renews automatically at $26.95"),
        (["Two.", "4242.", "Okay, that's all. Bye."], "Goodbye"),
        (["Two.", "4242.", "Maybe, okay."], "Do you authorize"),
    ],
)
def test_it_follows_the_policy(url, call, play, lines, reply):
    messages = play(call(*lines), url)[1]["results"][0]["messages"]
    assert reply in messages[-3]["content"]
    assert not any("all set" in message["content"] for message in messages)


def test_the_built_in_caller_gets_through_a_sale(url, call):
    graded = running.run(call(), running.Request(url))
    assert not graded.failed and any("all set" in message.text for message in graded.results[0].messages)
