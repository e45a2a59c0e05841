"""Each call as a Scenario run whose script is the conversation that took place. Add steps before the last one."""

import asyncio
import os

import pytest

os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")  # or importing scenario downloads a price list

import scenario


class Agent(scenario.AgentAdapter):
    """Scenario wants an adapter for each side, even where the script holds every line."""

    async def call(self, input):
        raise RuntimeError("The call is over: Turnproof has played every turn of it.")


class Caller(Agent):
    role = scenario.AgentRole.USER


def test_call(call, turnproof_scenario):
    conclude = scenario.succeed if call["verdict"] == "pass" else scenario.fail
    run = scenario.run(
        name=call["scenario"],
        description=turnproof_scenario["goal"],
        agents=[Caller(), Agent()],
        script=[*(scenario.message(dict(message)) for message in call["messages"]), conclude(call["reason"])],
        max_turns=len(call["messages"]) + 1,
        metadata={
            "verdict": call["verdict"],
            "data_route": turnproof_scenario["data_route"],
            "requirements": turnproof_scenario.get("requirements", []),
        },
    )
    result = asyncio.run(run)
    if call["verdict"] == "inconclusive" and result.reasoning == call["reason"]:  # no step of yours has failed it
        pytest.skip(call["reason"])
    assert result.success, result.reasoning
