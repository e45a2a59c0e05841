"""compare and review."""

import json
import random

import pytest

from runner.comparison import compare
from turnproof import audit
from turnproof.models.results import Result

VERDICTS = {"p": "pass", "f": "fail", "i": "inconclusive", "e": "error"}


def results(runs):
    """A word for each scenario, and a letter for each of its conversations."""
    said = [{"role": "assistant", "content": "Some words [red]."}]
    return [
        {"id": f"s{n}#{k}", "scenario": f"s{n}", "verdict": VERDICTS[letter], "messages": said}
        for n, word in enumerate(runs.split())
        for k, letter in enumerate(word)
    ]


@pytest.fixture
def file(tmp_path):
    def write(name, runs):
        (tmp_path / name).write_text(json.dumps({"results": results(runs)}))
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("baseline", "candidate", "changes", "status"),
    [
        ("p f", "p f", "same same", 0),
        ("p f", "f p", "regressed improved", 1),
        ("p i", "i f", "regressed regressed", 1),
        ("ppppp", "ppppf", "noise", 0),
        ("pppppppppf", "pppppppfff", "noise", 0),
        ("pppppppppp", "pppfffffff", "regressed", 1),
        ("pp pf pf pf", "ff pf fp pp", "noise same same improved", 0),
        ("ppppp " * 12, "ppppf " * 12, "noise " * 12, 1),
        ("ppp p", "ppe e", "same errored", 1),
        ("p p", "p", "same removed", 0),
        ("p", "p p", "same added", 0),
    ],
)
def test_compare(turnproof, file, baseline, candidate, changes, status):
    code, out, _ = turnproof("compare", file("a", baseline), file("b", candidate), "--format", "json")
    assert ([row["change"] for row in json.loads(out)["scenarios"]], code) == (changes.split(), status)


@pytest.mark.parametrize("repeat", [3, 10])
def test_an_agent_that_only_varies_is_rarely_called_worse(repeat):
    chance = random.Random(1)

    def run():
        words = ("".join(chance.choices("pf", (4, 1), k=repeat)) for _ in range(30))
        return [Result(**result) for result in results(" ".join(words))]

    assert sum(compare(run(), run()).regressed for _ in range(60)) <= 3


def test_compare_reads_what_run_writes_and_marks_an_edited_scenario(suite, agent, play, turnproof, tmp_path):
    folder = suite()
    play(folder, agent(lambda _: "This call is recorded. We are open all day."), output=tmp_path / "a.json")
    stored = folder / "scenarios" / "hours.yaml"
    stored.write_text(stored.read_text().replace("When are", "Are"))
    play(folder, agent(lambda _: "We are open all day."), output=tmp_path / "b.json")
    status, out, _ = turnproof("compare", tmp_path / "a.json", tmp_path / "b.json")
    assert status == 1 and "hours (edited)" in out and "regressed" in out


@pytest.mark.parametrize("content", ["", "[]", '{"results": []}', '{"results": [{"id": "x", "verdict": "pass"}]}'])
def test_files_that_cannot_be_compared_are_refused(turnproof, file, tmp_path, content):
    (tmp_path / "b").write_text(content)
    status, _, err = turnproof("compare", file("a", "p"), tmp_path / "b")
    assert status == 2 and str(tmp_path / "b") in err


def test_a_review_draws_passes_too_and_is_recorded_only_with_a_name(turnproof, file):
    path = file("a", "f " * 40 + "p p")
    _, shown, _ = turnproof("review", path, "--sample", 4)
    assert (shown.count(": pass"), shown.count(": fail"), shown.count("words [red]")) == (2, 2, 4)
    assert not audit.log_path().exists()
    assert turnproof("review", path, "--sample", 4, "--by", "Ines", "--dispute", "s40#0")[1] == shown
    event = json.loads(audit.log_path().read_text())
    assert (event["event"], event["by"], len(event["read"])) == ("review", "Ines", 4)
    assert [row["id"] for row in event["read"] if row["disputed"]] == ["s40#0"]
    assert "words" not in audit.log_path().read_text()
    assert turnproof("review", path, "--by", "Ines", "--dispute", "unread")[0] == 2
