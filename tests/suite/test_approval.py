from datetime import date

import pytest

from output import suite as store
from tests.suite.sample import add_fixture, edit, sample, snapshot
from turnproof.errors import TurnproofError

SCENARIO = "scenarios/wants-gift.yaml"


def approve(folder, by="Dana", **options):
    return store.approve(store.open_suite(folder), by=by, on=date(2027, 1, 2), **options)


def approvers(folder):
    return {scenario.id: scenario.approved_by for scenario in store.load(folder).all_scenarios}


def test_approval_stamps_and_is_not_an_edit_but_is_work_to_keep(folder):
    assert approve(folder) == ["wants-gift", "asks-price"]
    assert "approved_by: Dana\napproved_on: '2027-01-02'\n" in (folder / SCENARIO).read_text()
    assert not any(store.open_suite(folder).edits().values())
    before = snapshot(folder)
    assert approve(folder, "Lee") == []
    assert snapshot(folder) == before
    with pytest.raises(TurnproofError, match="regenerate"):
        store.check_target(folder)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (SCENARIO, "My neighbour", "My sister"),
        (SCENARIO, "approved_by: Dana", "approved_by: The CEO"),
        ("criteria.yaml", "gate: hard", "gate: report"),
    ],
)
def test_a_later_change_voids_that_approval_alone(folder, file, old, new):
    approve(folder)
    edit(folder / file, old, new)
    assert approvers(folder) == {"wants-gift": None, "asks-price": "Dana"}
    approve(folder, "Lee")
    assert approvers(folder) == {"wants-gift": "Lee", "asks-price": "Dana"}


def test_a_stamp_typed_by_hand_is_no_approval(folder):
    edit(folder / SCENARIO, "approved_by: null\napproved_on: null", "approved_by: Me\napproved_on: 2027-01-01")
    assert store.open_suite(folder).voided == ["wants-gift"]


def test_comments_and_spelling_survive(folder):
    mine = folder / "custom/mine.yml"
    body = (
        'id: mine  # keep\npersona: {name: no}\ngoal: "Quoted"\nopener: 1_000\nrecords:\n  customer:\n'
        "    zip: 02134\n    phone: +12025550143\n    dob: 1984-02-11\nmoves:\n- say: 9:30\n"
    )
    mine.write_text(f"# Ticket 7\ndata_route: synthetic\n{body}")
    before = store.load(folder).custom[0]
    approve(folder, "no")
    assert store.load(folder).custom == [
        before.model_copy(update={"approved_by": "no", "approved_on": date(2027, 1, 2)})
    ]
    assert mine.read_text().startswith("# Ticket 7\ndata_route: synthetic\napproved_by: ")
    assert mine.read_text().endswith(body)


def test_an_open_conflict_blocks_approval_until_a_side_is_dismissed(tmp_path):
    store.create(tmp_path, sample(conflict=True), "")
    with pytest.raises(TurnproofError, match="the price: price, price-script"):
        approve(tmp_path)
    edit(tmp_path / "requirements.yaml", "subject: price-script", "subject: price-script\n  dismissed: true")
    assert approve(tmp_path)


def test_real_data_keeps_its_own_approver_until_it_changes(folder):
    fixture = add_fixture(folder)
    approve(folder)
    assert approvers(folder)["mine"] == "Privacy Office"
    edit(fixture, "Where is", "Who is")
    approve(folder, only=["wants-gift"])
    assert approvers(folder)["mine"] is None
    approve(folder, "Lee")
    assert approvers(folder)["mine"] == "Lee"


@pytest.mark.parametrize(("options", "message"), [({"by": " "}, "--by is empty"), ({"only": ["wants"]}, "no scenario")])
def test_bad_requests_are_refused(folder, options, message):
    with pytest.raises(TurnproofError, match=message):
        approve(folder, **options)
