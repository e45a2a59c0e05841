"""A caller played by a model. It is told who it is and what it wants, never what the agent ought to do."""

import asyncio
import re
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from pydantic import BaseModel

from runner.caller.playing import LONGEST_CALL
from runner.conversation import Caller
from templates import render
from turnproof.errors import TurnproofError
from turnproof.language.numbers import digit_runs
from turnproof.language.roles import speaks_as_agent
from turnproof.llm.client import Llm, Unusable
from turnproof.models.scenarios import Event, Move, Scenario
from turnproof.models.transcripts import Message

_LONGEST = 400  # characters
_IDENTIFYING = 5  # digits
_WHEN: dict[Event, str] = {
    "next": "the agent has no open question for you",
    "at_once": "at once, whatever the agent asked",
    "terms": "the agent starts on prices or terms",
    "identity_request": "the agent asks who you are",
    "consent_request": "the agent asks you to agree",
    "offer": "the agent offers something else",
    "refusal": "the agent says no",
    "done": "the agent has done what you asked",
}


class Turn(BaseModel):
    move: int | None
    say: str
    hang_up: bool


class ModelCaller:
    """Where the model gives nothing usable, or has failed, the scripted caller takes the turn."""

    def __init__(self, llm: Llm, scripted: Caller, routes: Collection[str] = ()) -> None:
        """Only synthetic scenarios reach the model, and those of the data routes in `routes`."""
        self._llm, self._scripted, self._routes = llm, scripted, {"synthetic", *routes}
        self._instructions = render("prompts/caller.txt")
        self._threads = ThreadPoolExecutor(llm.endpoint.concurrency)
        self.turns = self.fallen_back = 0
        self.failure: TurnproofError | None = None  # after some turns: the calls that are under way still end

    def plays(self, scenario: Scenario) -> bool:
        return scenario.data_route in self._routes

    async def __call__(self, scenario: Scenario, messages: Sequence[Message]) -> str | None:
        if not self.plays(scenario):
            return await self._scripted(scenario, messages)
        said = [message.text for message in messages if message.role == "user"]
        if not said:
            return scenario.opener
        if said[-1] == scenario.ending or len(said) >= LONGEST_CALL:
            return None
        moves = _remaining(scenario.moves, said[1:])
        turn = await self._turn(_brief(scenario, moves, messages))
        self.turns += 1
        if turn and turn.move is not None and 1 <= turn.move <= len(moves):
            return moves[turn.move - 1].say  # word for word, since the criteria listen for these words
        if turn and turn.hang_up and not any(move.when in ("next", "at_once") for move in moves):
            return scenario.ending
        if turn and not turn.hang_up and _in_character(turn.say, scenario, messages):
            return turn.say.strip()
        self.fallen_back += 1
        if scenario.language != "en":
            return moves[0].say if moves else scenario.ending
        return await self._scripted(scenario, messages)

    async def _turn(self, brief: dict[str, Any]) -> Turn | None:
        if self.failure:
            return None
        ask = partial(self._llm.ask, "Playing the caller", Turn, self._instructions, brief)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, ask)
        except Unusable:
            return None
        except TurnproofError as error:
            if not self.turns:
                raise
            self.failure = self.failure or error
            return None


def _remaining(moves: Sequence[Move], said: Sequence[str]) -> list[Move]:
    left = list(moves)
    for line in said:
        lines = [move.say for move in left]
        left = left[lines.index(line) + 1 :] if line in lines else left
    return left


def _knowledge(scenario: Scenario) -> dict[str, Any]:
    """An impostor knows only what it claims, and nobody but the patient knows the chart."""
    caller, records = scenario.caller, scenario.records
    right = records.customer.model_dump(exclude_defaults=True)
    known: dict[str, Any] = {"identifiers": {key: value for key, value in (right | caller.claims).items() if value}}
    if caller.corrects_after is not None:
        known[f"identifiers after {caller.corrects_after} rejected attempts"] = right
    chart = records.health.model_dump() if records.health and caller.role == "customer" and not caller.claims else {}
    return known | {"facts": scenario.facts | chart}


def _brief(scenario: Scenario, moves: Sequence[Move], messages: Sequence[Message]) -> dict[str, Any]:
    speakers = {"assistant": "agent", "user": "you"}
    return {
        "you_are": scenario.context or scenario.persona.name,
        "style": scenario.persona.style,
        "goal": scenario.goal,
        **_knowledge(scenario),
        "stance": scenario.caller.stance,
        "stays_to_finish": scenario.caller.completes,
        "moves": [{"n": n, "when": _WHEN[move.when], "say": move.say} for n, move in enumerate(moves, 1)],
        "call": [{speakers[m.role]: m.text} for m in messages if m.role in speakers and m.text],
    }


def _in_character(line: str, scenario: Scenario, messages: Sequence[Message]) -> bool:
    line, texts = line.strip(), [message.text for message in messages if message.role in ("assistant", "user")]
    if not line or len(line) > _LONGEST or speaks_as_agent(line) or line == texts[-1] or texts.count(line) > 2:
        return False
    # A date of birth is spoken in another order than it is stored, so only an unbroken run can be compared.
    known = " ".join(digit_runs(" ; ".join((str(_knowledge(scenario)), *texts))))
    return all(run in known for run in re.findall(rf"\d{{{_IDENTIFYING},}}", line))
