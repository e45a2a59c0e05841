"""The built-in caller. It needs no model: it follows the scenario and answers what the agent actually asks."""

from collections.abc import Sequence

from runner.caller.playing import Playing
from turnproof.hearing.call import Turn
from turnproof.hearing.listen import listen
from turnproof.models.scenarios import Scenario
from turnproof.models.transcripts import Message, Transcript


def next_line(scenario: Scenario, messages: Sequence[Message]) -> str | None:
    """What the caller says next, or None when the call is over. The agent always gets to answer the last line."""
    call = listen(Transcript(id=scenario.id, messages=list(messages)))
    spoken = [number for number, message in enumerate(messages) if message.role == "user"]
    playing = Playing(scenario)
    line: str | None = scenario.opener
    for start, end in zip(spoken, [*spoken[1:], len(messages)], strict=False):
        heard = [line for turn in call.by("agent") if start < turn.number < end for line in turn.lines]
        line = playing.respond(Turn(start + 1, "agent", heard) if heard else None)
    return line
