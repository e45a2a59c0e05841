import json

import pytest
import yaml

from ingest.readers import read
from ingest.readers.tool_schemas import tools_in
from tests.model.conftest import generate, policy, serve, turnproof  # noqa: F401 (fixtures)

DOES = "Cancels a booking that has not yet started."
ID, REASON = {"type": "string", "description": "Such as HC-204."}, {"type": "string", "enum": ["weather", "illness"]}
SCHEMA = {"type": "object", "properties": {"booking_id": ID, "reason": REASON}, "required": ["booking_id"]}
NAMED = {"name": "cancel_booking", "description": DOES}
OPENAI = {"type": "function", "function": NAMED | {"parameters": SCHEMA}}
OPENAPI = {
    "openapi": "3.1.0",
    "info": {"title": "Bookings", "version": "1"},
    "paths": {
        "/bookings/{booking_id}/cancel": {
            "parameters": [{"$ref": "#/components/parameters/Id"}],
            "post": {
                "operationId": "cancel_booking",
                "summary": DOES,
                "requestBody": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Why"}}}},
            },
        }
    },
    "components": {
        "parameters": {"Id": {"name": "booking_id", "in": "path", "schema": ID}},
        "schemas": {"Why": {"type": "object", "properties": {"reason": REASON}}},
    },
}
FILES = {
    "openai.json": [OPENAI],
    "openai-functions.json": {"functions": [NAMED | {"parameters": SCHEMA}]},
    "one-function.json": OPENAI,
    "anthropic.json": {"tools": [NAMED | {"input_schema": SCHEMA}]},
    "mcp.json": {"jsonrpc": "2.0", "id": 1, "result": {"tools": [NAMED | {"inputSchema": SCHEMA}]}},
    "openapi.json": OPENAPI,
    "openapi.yaml": OPENAPI,
}
ROW = ["cancel_booking", "booking_id, reason (weather or illness)", DOES]


@pytest.fixture
def saved(tmp_path):
    def save(name, tree):
        (tmp_path / name).write_text(yaml.safe_dump(tree) if name.endswith(".yaml") else json.dumps(tree, indent=2))
        return tmp_path / name

    return save


def content(path):
    blocks = (block for block in read(path, path.name).blocks if block.kind != "heading")
    return [[cell.text for cell in block.cells] or block.text for block in blocks]


@pytest.mark.parametrize("name", FILES)
def test_a_tool_is_one_row_and_nothing_else_is_read(saved, name):
    assert content(saved(name, FILES[name])) == [ROW]


def test_an_agents_prompt_is_read_beside_its_tools(saved):
    prompt = "Never cancel a booking without asking for the reason."
    assert content(saved("agent.json", {"instructions": prompt, "tools": [OPENAI]})) == [prompt, ROW]


def test_a_tool_may_have_no_arguments_and_a_reference_may_lead_nowhere(saved):
    operation = {"operationId": "ping", "parameters": [{"$ref": "#/missing"}, 3], "requestBody": {"$ref": "#/paths"}}
    (row,) = content(saved("api.json", {"openapi": "3.1.0", "paths": {"/ping": {"get": operation}, "/odd": []}}))
    assert row[:2] == ["ping", "none"]


@pytest.mark.parametrize("name", FILES)
def test_tools_pass_screening_and_reach_the_model(saved, serve, generate, name):  # noqa: F811
    server = serve()
    outcome, suite = generate(server, saved(name, FILES[name]), "--count", 5)
    assert outcome.status == 0, outcome.err
    for schema in ("Compilation", "Stories"):
        assert server.sent(schema)[0].data["tools"] == [f"cancel_booking({ROW[1]})"]
    assert all(scenario.tools.keys() == {"cancel_booking"} for scenario in suite.scenarios)


def test_without_a_model_a_tool_makes_no_rule(saved, generate):  # noqa: F811
    _, suite = generate(None, saved("tools.json", [OPENAI]))
    assert {requirement.source.document for requirement in suite.requirements if requirement.source} == {"policy.md"}


def test_a_tool_may_list_its_arguments_plainly():
    tool = {"name": "find_order", "description": "Finds it.", "required_parameters": [{"name": "order_id"}]}
    assert list(tools_in({"prompt": "Be brief.", "tools": [tool]})) == [("find_order", "order_id", "Finds it.")]
    assert not list(tools_in([tool]))
