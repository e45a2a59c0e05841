"""No mistake ends in a traceback: the `turnproof` fixture lets any exception but an exit through."""

import json
import sys
from io import BytesIO, TextIOWrapper

import pytest

from runner.agent.client import parse_url
from runner.backend.server import Address
from service.actions.transcripts import read_transcripts
from tests.suite.sample import snapshot
from turnproof.errors import TurnproofError
from turnproof.llm.endpoint import Endpoint

CALL = {"id": "c1", "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Café"}]}
DAMAGE = {"empty": b"", "list": b"- a", "binary": bytes(range(256)), "deep": b"[" * 3000, "two": b"a: 1\n---\nb: 1"}


@pytest.fixture(autouse=True)
def calls(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "calls.jsonl").write_text(json.dumps(CALL))
    return tmp_path / "calls.jsonl"


@pytest.mark.parametrize("path", ["circle", "calls.jsonl/below", "x" * 300], ids=["circle", "below a file", "long"])
@pytest.mark.parametrize(
    "command",
    [
        "generate @",
        "generate --pack @",
        "regenerate @",
        "validate @",
        "approve @ --by Dana",
        "grade suite @",
        "grade suite calls.jsonl --output @",
        "export suite --to json --out @",
        "compare @ @",
        "screen @",
    ],
)
def test_an_impossible_path_is_bad_usage(turnproof, folder, tmp_path, command, path):
    (tmp_path / "circle").symlink_to("circle")
    status, _, err = turnproof(*command.replace("@", path).split())
    assert status == 2
    assert path.partition("/")[0] in err


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize(
    "name", ["suite.yaml", "scope.yaml", "requirements.yaml", "criteria.yaml", "suite.lock", "custom/mine.yaml"]
)
def test_a_damaged_file_is_named_and_left_alone(turnproof, folder, name, damage):
    (folder / name).write_bytes(DAMAGE[damage])
    before = snapshot(folder)
    for command in (["validate"], ["regenerate"], ["regenerate", "--check"], ["approve", "--by", "Dana"]):
        status, _, err = turnproof(*command, folder)
        assert status == 2
        assert str(folder / name) in err
    assert snapshot(folder) == before


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("<<<<<<< HEAD\ncompany: A\n=======\ncompany: B\n>>>>>>> other\n", "merge conflict"),
        ("flows:\n\t- name: main\n", "not tabs"),
        ("company:\xa0A\npacks: []\n", "no-break spaces"),
        ("flows:\n- decided_on: 01/02/2027\n", "line 2, flows[0].decided_on: this must be a date, as YYYY-MM-DD"),
        ("flows:\n- name:\n", "line 2, flows[0].name: it is empty"),
    ],
)
def test_a_slip_in_edited_yaml_gets_its_own_remedy(turnproof, folder, text, remedy):
    (folder / "scope.yaml").write_text(text, encoding="utf-8")
    assert remedy in turnproof("validate", folder).err


@pytest.mark.parametrize(("text", "status"), [("report: [no-gift]", 0), ("reprot: [no-gift]", 2), ("report: [", 2)])
def test_validate_reads_the_gate_file(turnproof, folder, text, status):
    (folder / "gates.yaml").write_text(f"owner: Dana\n{text}\n")
    assert turnproof("validate", folder).status == status


def test_a_mistyped_host_is_refused_before_any_connection():
    for parse in (
        lambda: parse_url("http://agent..test/chat", "--agent"),
        lambda: Address.parse("backend..test:8400", None),
        lambda: Endpoint.named("model", "http://model..test/v1"),
    ):
        with pytest.raises(TurnproofError, match="must be"):
            parse()


@pytest.mark.parametrize(("indent", "newline"), [(None, "\r"), (None, "\r\n"), (2, "\n"), (2, "\r\n")])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_transcripts_as_tools_save_them(calls, indent, newline, encoding):
    text = "".join(json.dumps(CALL | {"id": key}, indent=indent, ensure_ascii=False) + "\n" for key in ("a", None))
    calls.write_text(text, encoding=encoding, newline=newline)
    second = f"line-{text.count(chr(10)) // 2 + 1}"
    assert [(call.id, call.messages[1].text) for call in read_transcripts(calls, []).calls] == [
        ("a", "Café"),
        (second, "Café"),
    ]


def test_a_record_may_have_gaps_but_no_ambiguous_birthday(calls):
    def customer(**fields):
        calls.write_text(json.dumps(CALL | {"records": {"customer": fields}}))
        return read_transcripts(calls, []).calls[0].records.customer

    assert customer(dob="1984-02-11T00:00:00Z", zip=None).model_dump(exclude_defaults=True) == {"dob": "1984-02-11"}
    with pytest.raises(TurnproofError, match=r"line 1, records\.customer\.dob: .*YYYY-MM-DD") as refusal:
        customer(dob="02/11/1984")
    assert "1984" not in str(refusal.value).replace(str(calls), "")


def test_a_folder_that_cannot_be_made_is_refused_before_the_work(turnproof):
    status, _, err = turnproof("generate", "--pack", "support", "--out", "calls.jsonl/suite")
    assert (status, err) == (2, "Error: calls.jsonl/suite cannot be written. Choose another place.\n")


def test_output_is_utf8_whatever_the_code_page(turnproof, tmp_path, monkeypatch):
    (tmp_path / "規則.md").write_text("Never promise a refund.")
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(written := BytesIO(), "cp1252", write_through=True))
    assert turnproof("screen", "規則.md").status == 0
    assert "規則.md" in written.getvalue().decode()
