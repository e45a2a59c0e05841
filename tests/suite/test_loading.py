from pathlib import Path

import pytest

from output import suite as store
from tests.suite.sample import add_fixture, edit
from turnproof.errors import TurnproofError

SCENARIO = "scenarios/wants-gift.yaml"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (SCENARIO, "data_route: synthetic", "data_route:", "line 1, data_route: it is empty"),
        (SCENARIO, "data_route: synthetic", "data_route: ''", "data_route: it is empty"),
        (SCENARIO, "data_route: synthetic\n", "", "'data_route' is missing"),
        (SCENARIO, "data_route: synthetic", "data_route: scrubbed", "'scrubbed' is unknown"),
        (SCENARIO, "data_route: synthetic", "data_route: phi", "valid only in custom/"),
        (SCENARIO, "id: no-gift", "id: no-gifts", r"line \d+: criteria.yaml has no 'no-gifts'.*Did you mean 'no-gift'"),
        (SCENARIO, "[gift]", "[gifts]", "requirements.yaml has no 'gifts'"),
        (SCENARIO, "id: wants-gift", "id: asks-price", "also used by scenarios/asks-price.yaml"),
        (SCENARIO, "id: wants-gift", "id: ../out", "line 4, id"),
        (SCENARIO, "id: no-gift", "{id: no-gift, check: judge}", "criteria.yaml already has 'no-gift'"),
        ("criteria.yaml", "id: right-price", "id: no-gift", "'no-gift' is used twice"),
        ("criteria.yaml", "requirement: gift", "requirement: gone", "has no 'gone'"),
        ("criteria.yaml", "check: never_said", "check: never_sad", "Did you mean 'never_said'"),
        ("criteria.yaml", "words:", "wrds:", r"says\[0\].wrds: unknown key. Did you mean 'words'"),
        ("criteria.yaml", "format_version: 2", "format_version: 3", "Upgrade Turnproof"),
        ("suite.yaml", "format_version: 2", "format_version: 7\nnew_key: 1", "format_version 7.*Upgrade Turnproof"),
        ("suite.lock", "{", "<<<<<<<", "damaged"),
    ],
)
def test_a_fault_is_named_with_its_file(folder, file, old, new, message):
    edit(folder / file, old, new)
    with pytest.raises(TurnproofError, match=f"{file}.*{message}"):
        store.load(folder)


@pytest.mark.parametrize("route", ["safe_harbor", "expert_determination", "phi"])
def test_real_data_needs_an_approver_and_a_date_and_is_not_called_synthetic(folder, route):
    for unsigned in ({"by": "null"}, {"by": "' '"}, {"on": "null"}):
        add_fixture(folder, route, **unsigned)
        with pytest.raises(TurnproofError, match="needs approved_by and approved_on"):
            store.load(folder)
    add_fixture(folder, route)
    suite = store.load(folder)
    assert suite.custom[0].approved_by == "Privacy Office"
    assert not suite.synthetic
    assert suite.released().custom == []
    assert suite.released([route]) == suite


def test_the_documented_custom_scenario_loads(folder):
    page = (Path(__file__).parents[2] / "docs" / "suites.md").read_text(encoding="utf-8")
    (folder / "custom" / "gift.yaml").write_text(page.split("```yaml\n")[1].split("```")[0])
    suite = store.load(folder)
    assert [criterion.check for criterion in suite.criteria_of(suite.custom[0])] == ["never_said"]
