"""Each call as a ConversationalTestCase. Add metrics of your own to the list in `test_call`."""

import re
from pathlib import Path

import pytest
from deepeval import assert_test
from deepeval.dataset import EvaluationDataset
from deepeval.metrics import BaseConversationalMetric
from deepeval.test_case import ConversationalTestCase, ToolCall, Turn
from turnproof_client import tool_calls

DATASET = EvaluationDataset()
DATASET.add_goldens_from_json_file(str(Path(__file__).with_name("goldens.json")))
GOLDENS = {golden.name: golden for golden in DATASET.goldens}


class TurnproofVerdict(BaseConversationalMetric):
    """Turnproof has already graded the call, with the order of words and tool calls that DeepEval's turns lose."""

    def __init__(self):
        self.threshold = 1.0

    def measure(self, test_case, *_args, **_kwargs):
        self.success, self.reason = test_case.metadata["verdict"] == "pass", test_case.metadata["reason"]
        self.score = float(self.success)
        return self.score

    async def a_measure(self, test_case, *_args, **_kwargs):
        return self.measure(test_case)

    @property
    def __name__(self):
        return "Turnproof"


def inert(value):
    """DeepEval reads [DEEPEVAL:…] as a file to load, and its tables read [/…] as markup. A word joiner is invisible."""
    if isinstance(value, dict):
        return {inert(key): inert(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(inert, value))
    return re.sub(r"\[(?=DEEPEVAL:|[a-z#/@])", "[\u2060", value) if isinstance(value, str) else value


def turns(messages):
    results = {message["tool_call_id"]: inert(message["content"]) for message in messages if message["role"] == "tool"}
    for message in messages:
        if message["role"] != "tool":
            tools = [
                ToolCall(name=name, input_parameters=inert(arguments), output=results.get(key))
                for key, name, arguments in tool_calls(message)
            ]
            yield Turn(role=message["role"], content=inert(message.get("content") or ""), tools_called=tools or None)


def test_call(call):
    if call["verdict"] == "inconclusive":
        pytest.skip(inert(call["reason"]))
    golden = GOLDENS[call["scenario"]]
    case = ConversationalTestCase(
        name=golden.name,
        scenario=golden.scenario,
        expected_outcome=golden.expected_outcome,
        turns=list(turns(call["messages"])),
        metadata={**golden.additional_metadata, "verdict": call["verdict"], "reason": inert(call["reason"])},
    )
    assert_test(case, [TurnproofVerdict()], run_async=False)
