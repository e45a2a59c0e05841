import pytest

from ingest.files import find_files
from ingest.readers import can_read
from turnproof.errors import TurnproofError


def touch(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("text")


def test_a_walk_skips_suites_and_clutter_but_keeps_other_formats(tmp_path):
    touch(tmp_path, "b/OFFER.PDF", "a.md", "calls.jsonl", "~$policy.docx", ".DS_Store", "Thumbs.db", ".git/config")
    touch(tmp_path, "out/suite.yaml", "out/scenarios/one.yaml")
    found = find_files([tmp_path])
    assert [(file.name, can_read(file.path)) for file in found] == [
        ("a.md", True),
        ("b/OFFER.PDF", True),
        ("calls.jsonl", False),
    ]


def test_names_are_unique_whatever_the_order_of_the_paths(tmp_path):
    touch(tmp_path, "east/policy.md", "west/policy.md")
    paths = [tmp_path / "west", tmp_path / "east/policy.md", tmp_path / "east"]
    assert [file.name for file in find_files(paths)] == ["east/policy.md", "west/policy.md"]
    assert find_files(paths) == find_files(paths[::-1])


def test_a_link_in_a_circle_is_walked_once(tmp_path):
    touch(tmp_path, "a.md")
    (tmp_path / "again").symlink_to(tmp_path)
    assert [file.name for file in find_files([tmp_path])] == ["a.md"]


@pytest.mark.parametrize(("name", "cause"), [("gone", "no such"), ("empty", "no documents"), ("out", "is a suite")])
def test_a_path_without_documents_is_refused(tmp_path, name, cause):
    touch(tmp_path, "out/suite.yaml", "empty/.hidden")
    with pytest.raises(TurnproofError, match=cause):
        find_files([tmp_path / name])
