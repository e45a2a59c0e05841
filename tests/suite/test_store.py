import errno
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest
import yaml

from output import suite as store
from tests.suite.sample import add_fixture, edit, sample, scenario, snapshot
from turnproof.checks import Judge
from turnproof.errors import TurnproofError
from turnproof.models.baseline import baseline
from turnproof.models.changes import Ids


def other_suite():
    return sample().model_copy(update={"scenarios": [scenario("b"), scenario("a"), scenario("c")]})


def test_a_suite_comes_back_as_it_was_in_its_order(folder):
    stored = store.open_suite(folder)
    assert stored.suite == sample()
    assert not any(stored.edits().values())


def test_the_same_suite_gives_the_same_bytes(folder, tmp_path):
    store.create(tmp_path / "again", sample(), "report")
    assert snapshot(tmp_path / "again") == snapshot(folder)


def test_files_open_with_the_stamp_and_leave_defaults_out(folder):
    text = (folder / "scenarios/wants-gift.yaml").read_text()
    assert text.startswith("data_route: synthetic\napproved_by: null\napproved_on: null\n")
    assert "direction" not in text
    judge = yaml.safe_load((folder / "criteria.yaml").read_text())["criteria"][1]
    assert list(judge) == ["id", "requirement", "check", "gate", "expects"]


def test_each_file_fits_the_schema_that_it_names(tmp_path):
    suite = sample()
    suite.scenarios[0].criteria.append(Judge(id="inline", expects="Is kind."))
    store.create(tmp_path, suite, "")
    assert store.load(tmp_path) == suite
    for path in tmp_path.rglob("*.yaml"):
        schema = path.parent / path.read_text().split("$schema=")[1].split()[0]
        jsonschema.validate(yaml.safe_load(path.read_text()), json.loads(schema.read_text()))


def test_an_untouched_suite_is_replaced_and_unchanged_files_are_not_rewritten(folder):
    before = (folder / "requirements.yaml").stat()
    (folder / ".gitignore").write_text("mine")
    store.create(folder, other_suite(), "report")
    after = (folder / "requirements.yaml").stat()
    assert store.load(folder) == other_suite()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert (folder / ".gitignore").read_text() == "mine"


@pytest.mark.parametrize(
    "work",
    [
        lambda folder: edit(folder / "scope.yaml", "packs:", "# checked\npacks:"),
        lambda folder: (folder / "notes.txt").write_text("mine"),
        lambda folder: (folder / "scenarios/wants-gift.yaml").unlink(),
        lambda folder: (folder / "suite.yaml").unlink(),
        lambda folder: (folder / "suite.lock").unlink(),
        lambda folder: (folder / "scope.yaml").write_bytes(b"\xff"),
        add_fixture,
    ],
)
def test_someones_work_is_never_written_over(folder, work):
    work(folder)
    before = snapshot(folder)
    with pytest.raises(TurnproofError):
        store.create(folder, other_suite(), "report")
    assert snapshot(folder) == before


def fail_on_call(monkeypatch, method, number, error):
    real, calls = getattr(Path, method), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            raise error
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)


def test_a_full_disk_leaves_the_old_suite(folder, monkeypatch):
    before = snapshot(folder)
    fail_on_call(monkeypatch, "write_bytes", 4, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(TurnproofError, match=r"No space left on device. It is unchanged"):
        store.create(folder, other_suite(), "report")
    assert snapshot(folder) == before


@pytest.mark.parametrize("stop", [KeyboardInterrupt, SystemExit])  # nothing handles the second, as with a kill
def test_an_interrupted_change_is_finished(folder, monkeypatch, stop):
    fail_on_call(monkeypatch, "replace", 2, stop)
    with pytest.raises(stop):
        store.create(folder, other_suite(), "report")
    assert store.load(folder) == other_suite()
    assert not list(folder.glob(".*"))


def test_readers_and_writers_at_once_see_only_whole_suites(folder):
    def work(n):
        store.create(folder, sample() if n % 2 else other_suite(), "report")
        return store.load(folder)

    with ThreadPoolExecutor(4) as pool:
        assert all(suite in (sample(), other_suite()) for suite in pool.map(work, range(8)))


def test_edits_are_told_from_comments(folder):
    edit(folder / "criteria.yaml", "free kayak", "free canoe")
    edit(folder / "scenarios/wants-gift.yaml", "goal:", "# fine\ngoal:")
    (folder / "scenarios/asks-price.yaml").unlink()
    edits = {part: changes for part, changes in store.open_suite(folder).edits().items() if changes}
    assert edits == {"criteria": Ids(changed=["no-gift"]), "scenarios": Ids(removed=["asks-price"])}


def test_an_update_keeps_comments_and_measures_later_edits_from_what_was_generated(folder):
    edit(folder / "requirements.yaml", "subject: price\n", "subject: price  # agreed with legal\n")
    generated = other_suite()
    generated.requirements.reverse()
    generated.requirements[1].text = "Paddler costs more."
    merged = generated.model_copy(deep=True)
    merged.scenarios[0].goal = "The user's own goal"
    store.regenerated(store.open_suite(folder), merged, baseline(generated), [], {})
    stored = store.open_suite(folder)
    assert stored.suite == merged
    assert stored.edits()["scenarios"].changed == ["b"]
    assert "subject: price  # agreed with legal" in (folder / "requirements.yaml").read_text()
