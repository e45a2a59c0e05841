import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from ruamel.yaml import YAML

from turnproof import yaml_files
from turnproof.errors import TurnproofError
from turnproof.models.scope import Scope

SURPRISES = ["no", "on", "02134", "09123", "+12025550143", "9:30", "1984-02-11", "1e3", "1_000", "0x1F"]


@pytest.mark.parametrize("text", SURPRISES)
def test_what_looks_like_another_type_stays_text(text):
    assert yaml_files.loads(f"key: {text}", dict, name="f") == {"key": text}
    assert YAML(typ="safe", pure=True).load(yaml_files.dump({"key": text})) == {"key": text}


@seed(1)
@given(st.lists(st.text() | st.integers(-(10**20), 10**20) | st.floats(allow_nan=False, allow_infinity=False)))
def test_values_survive_a_round_trip(values):
    assert yaml_files.loads(yaml_files.dump(values), list, name="f") == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "flows:\n- name: a\n  directon: inbound",
            r"line 3, flows\[0\].directon: unknown key. Did you mean 'direction'",
        ),
        ("flows:\n- direction: outbund", "line 2.*Did you mean 'outbound'"),
        ("company: 12", "line 1, company: this must be text"),
        ("company: a\ncompany: b", "line 2: 'company' is given twice"),
        ("packs: []\ncompany: a: b", "line 2: not valid YAML"),
        ("company: {{name}}", "put quotes"),
        ("- a", "key: value"),
        ("# nothing", "is empty"),
        ("&a [*a]", "nested more than"),
        ("company: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_errors_name_the_file_and_the_place(text, message):
    with pytest.raises(TurnproofError, match=f"scope.yaml.*{message}"):
        yaml_files.loads(text, Scope, name="scope.yaml")


def test_aliases_cannot_expand_without_end():
    lines = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 200)}]" for n in range(1, 9)]
    with pytest.raises(TurnproofError, match="more than 2,000,000 values"):
        yaml_files.loads("\n".join(lines), dict, name="f")
