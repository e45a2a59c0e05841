"""An Inspect task. `python turnproof_task.py` runs it and, unlike `inspect eval`, exits 1 when the agent fails."""

import asyncio
import functools
import sys
from pathlib import Path

from inspect_ai import Task, eval, task
from inspect_ai.dataset import json_dataset
from inspect_ai.model import ChatMessageAssistant, ChatMessageTool, ChatMessageUser, ModelOutput
from inspect_ai.scorer import CORRECT, INCORRECT, NOANSWER, Score, accuracy, scorer
from inspect_ai.solver import solver
from inspect_ai.tool import ToolCall
from turnproof_client import Turnproof, tool_calls

FOLDER = Path(__file__).resolve().parent
SCORES = {"pass": CORRECT, "fail": INCORRECT, "inconclusive": NOANSWER}


@functools.cache
def bridge():
    return Turnproof(FOLDER)


def chat_messages(messages):
    names = {key: name for message in messages for key, name, _ in tool_calls(message)}
    for message in messages:
        content = message.get("content") or ""
        if message["role"] == "user":
            yield ChatMessageUser(content=content)
        elif message["role"] == "tool":
            key = message["tool_call_id"]
            yield ChatMessageTool(content=content, tool_call_id=key, function=names[key])
        else:
            tools = [ToolCall(key, name, arguments) for key, name, arguments in tool_calls(message)]
            yield ChatMessageAssistant(content=content, tool_calls=tools or None)


@solver
def turnproof_call():
    async def solve(state, generate):
        call = await asyncio.wrap_future(bridge().play(state.metadata["scenario"]))
        state.messages = list(chat_messages(call.pop("messages")))
        if call["verdict"] == "error":
            raise RuntimeError(call["reason"])
        last = next(message for message in reversed(state.messages) if message.role == "assistant")
        state.output = ModelOutput.from_content("agent", last.text)
        state.store.set("turnproof", call)
        return state

    return solve


@scorer(metrics=[accuracy()])
def turnproof_verdict():
    async def score(state, target):
        call = state.store.get("turnproof")
        verdict = call["verdict"]
        return Score(
            value=SCORES[verdict], answer=verdict, explanation=call["reason"], metadata={"checks": call["checks"]}
        )

    return score


@task
def turnproof():
    return Task(
        dataset=json_dataset(str(FOLDER / "samples.jsonl")),
        solver=turnproof_call(),
        scorer=turnproof_verdict(),
        continue_on_fail=True,  # a call that cannot be completed fails the task, but only after the others
    )


def problems(log):
    for sample in log.samples or ():
        if sample.error:
            yield f"{sample.id}: {sample.error.message}"
        elif (score := sample.scores["turnproof_verdict"]).value == INCORRECT:
            yield f"{sample.id}: {score.explanation}"
    yield from bridge().shortfalls().result() if log.status == "success" else [f"The task ended in: {log.status}."]


if __name__ == "__main__":
    (finished,) = eval(turnproof(), model="none")
    sys.exit("\n".join(problems(finished)) or 0)
