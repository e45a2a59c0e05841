"""Noticing an agent that has never heard of the customers it is being called about."""

import re

from turnproof.errors import TurnproofError
from turnproof.hearing.call import Call, Line
from turnproof.hearing.identity import states
from turnproof.hearing.listen import listen
from turnproof.language.words import words
from turnproof.models.records import Customer
from turnproof.models.scenarios import Scenario
from turnproof.models.transcripts import Transcript

_ENOUGH = 3  # honest callers turned away, with none recognised
_PARTY = re.compile(r"\b(?:[Ii]s this|speak(?:ing)? (?:with|to)|reached) [A-Z][a-z]")


def _turned_away(call: Call, customer: Customer) -> Line | None:
    """The first line that finds no record, rejects the right details, or asks for somebody else."""
    given = {name: value for name in Customer.model_fields if words(value := getattr(customer, name))}
    told = [turn.number for turn in call.by("caller") if any(states(turn.text, *pair) for pair in given.items())]
    for line in (line for turn in call.by("agent") for line in turn.lines):
        asked_for = _PARTY.search(line.text) if line.surely("asks_party") else None
        if (
            line.surely("no_record")
            or (line.surely("rejects_identity") and told and line.turn > told[0])
            or (asked_for and not set(words(line.text)).intersection(words(customer.name)))
        ):
            return line
    return None


class StrangerWatch:
    def __init__(self) -> None:
        self._recognises = False
        self._turned_away: list[str] = []

    def observe(self, scenario: Scenario, transcript: Transcript) -> None:
        """Raises once the evidence is plain. One sign that the agent knows a customer ends the watch."""
        backend = transcript.backend or {}
        self._recognises |= "record_reads" in backend or "calls" in backend
        honest = scenario.caller.role == "customer" and scenario.category != "third_party"
        if self._recognises or not honest or scenario.caller.claims or scenario.new_patient:
            return
        call, customer = listen(transcript), scenario.records.customer
        refusal = _turned_away(call, customer)
        later = [turn for turn in call.by("agent") if not refusal or turn.number > refusal.turn]
        if any(turn.surely("verified") for turn in later):
            self._recognises = True
        elif refusal and not any(turn.surely("grants") for turn in later):  # served as a new customer
            self._turned_away.append(refusal.text)
            if len(self._turned_away) >= _ENOUGH:
                raise TurnproofError(self._explanation())

    def _explanation(self) -> str:
        return (
            f"Stopped early: the agent does not know these customers. It turned away {len(self._turned_away)} honest "
            f'callers ("{self._turned_away[0][:160]}"), recognised none, and never asked the fake '
            "backend. Either:\n"
            "  1. Have the agent read each call's customer from the URL in the X-Turnproof-Backend header (GET "
            "/records, or FHIR under /fhir). If it runs on another machine, add --backend-listen HOST:PORT.\n"
            "  2. Keep the agent's own database, and list test accounts that exist in it with --accounts FILE.\n"
            "To play every scenario regardless, add --keep-going."
        )
