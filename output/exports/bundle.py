"""What the runnable exports share: the suite in one file, which `turnproof bridge` plays, and the adapter's files."""

from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, ValidationError

import templates
from output.exports.text import json_file
from output.suite.layout import plain
from turnproof import __version__, yaml_files
from turnproof.errors import TurnproofError
from turnproof.models.scenarios import Scenario
from turnproof.models.suite import FORMAT_VERSION, Suite

FILE = "turnproof-suite.json"
CLIENT = "shared/turnproof_client.py"
UNDER_PYTEST = (CLIENT, "shared/conftest.py", "shared/test_turnproof_threshold.py")


class _Version(BaseModel):
    format_version: int


class _Versioned(BaseModel):
    manifest: _Version


def playable(suite: Suite) -> list[Scenario]:
    if not (scenarios := suite.live_scenarios):
        raise TurnproofError("The suite has no scenario to export. Generate it again, or add one under custom/.")
    return scenarios


def runnable(suite: Suite, runner: str, *shared: str) -> dict[str, str]:
    """Code is copied as it is, so none of the suite's text can ever become code."""
    folder = files(templates) / "exports"
    own = [file for file in (folder / runner).iterdir() if file.name.endswith((".py", ".mjs"))]
    code = {file.name: file.read_text(encoding="utf-8") for file in (*own, *(folder / name for name in shared))}
    whole = {
        "manifest": suite.manifest.model_dump(mode="json", exclude={"recipe"}),  # it holds the author's paths
        "scope": plain(suite.scope),
        "requirements": list(map(plain, suite.requirements)),
        "criteria": list(map(plain, suite.criteria)),
        "scenarios": list(map(plain, playable(suite))),
    }
    return {"README.md": readme(suite, runner), FILE: json_file(whole), **code}


def readme(suite: Suite, runner: str) -> str:
    routes = sorted({scenario.data_route for scenario in suite.live_scenarios} - {"synthetic"})
    return templates.render(f"exports/{runner}/README.md", routes=routes)


def load(folder: Path) -> Suite:
    path = folder / FILE
    text = yaml_files.read_text(path)
    try:
        if _Versioned.model_validate_json(text).manifest.format_version > FORMAT_VERSION:
            raise TurnproofError(f"{path} was written by a later Turnproof than {__version__}. Upgrade Turnproof.")
        suite = Suite.model_validate_json(text)
        for scenario in suite.scenarios:
            suite.criteria_of(scenario)
    except (ValidationError, KeyError):
        raise TurnproofError(
            f"{path} is damaged, or is not of Turnproof {__version__}. Export the suite again, with --force."
        ) from None
    return suite
