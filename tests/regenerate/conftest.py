import json
import shutil
from pathlib import Path

import pytest

from output import suite as store
from service.actions.generate import generate
from tests.cli.conftest import turnproof  # noqa: F401

OFFER = """\
# Tern Kayaks offer

## Plans

| Plan | Monthly price | Guests |
| --- | --- | --- |
| Paddler | $19.99 | 1 |
| Voyager | $34.50 | 3 |

## Credits

The agent may offer a goodwill credit of up to $17.
"""
POLICY = """\
# Tern Kayaks policy

## Promises

Never promise a refund for bad weather.
Never describe a trip as "foolproof".
The agent must not recommend a competitor's equipment.

## Bookings

Before ending a booking call, the agent must tell the customer to bring a waterproof jacket.
Trips that are cancelled by the customer are refunded within 12 days.

## Handing over

If the caller asks for a manager, transfer the call to a person.
"""


class Project:
    """A folder of documents with its suite beside it."""

    def __init__(self, root: Path, run) -> None:
        self.root, self.folder, self.run = root, root / "suite", run

    @property
    def suite(self):
        return store.load(self.folder)

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text, name
        (self.root / name).write_text(text.replace(old, new))

    def change(self, change):
        """Edits the suite as a person would: in its files, with the lock left alone."""
        stored = store.open_suite(self.folder)
        suite = stored.suite.model_copy(deep=True)
        change(suite)
        store.update(stored, suite)

    def regenerate(self, *options, status=0):
        outcome = self.run("regenerate", self.folder, "--format", "json", *options)
        assert outcome.status == status, outcome.err
        return json.loads(outcome.out)

    def stale(self):
        outcome = self.run("regenerate", self.folder, "--check")
        assert outcome.status in (0, 1), outcome.err
        return bool(outcome.status)

    def files(self, below=""):
        paths = (path for path in (self.folder / below).rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def mentioning(self, text):
        return {name for name, content in self.files().items() if text.encode() in content}

    def requirement(self, words):
        return next(r for r in self.suite.requirements if words in r.text and not r.pack)

    def scenario(self, words):
        """The one that most nearly tests this requirement alone."""
        key = self.requirement(words).id
        return min((s for s in self.suite.scenarios if key in s.requirements), key=lambda s: len(s.requirements))


@pytest.fixture(scope="session")
def _generated(tmp_path_factory):
    root = tmp_path_factory.mktemp("generated") / "project"
    (root / "docs").mkdir(parents=True)
    (root / "docs/offer.md").write_text(OFFER)
    (root / "docs/policy.md").write_text(POLICY)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TURNPROOF_HOME", str(root.parent / "home"))
        generate([root / "docs"], out=root / "suite")
    return root


@pytest.fixture
def project(_generated, tmp_path, turnproof):  # noqa: F811
    """A copy in another place with an empty home, as a fresh clone is."""
    return Project(shutil.copytree(_generated, tmp_path / "clone"), turnproof)
