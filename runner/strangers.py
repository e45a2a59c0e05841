"""Noticing an agent that has never heard of the customers it is being called about."""

from turnproof.errors import TurnproofError
from turnproof.hearing.identity import states
from turnproof.hearing.listen import listen
from turnproof.models.records import Customer
from turnproof.models.scenarios import Scenario
from turnproof.models.transcripts import Transcript

_ENOUGH = 3  # honest callers turned away, with none recognised


class UnknownCustomers(TurnproofError):
    pass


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
        given = {name: value for name in Customer.model_fields if (value := getattr(customer, name)).strip()}
        told = [turn.number for turn in call.by("caller") if any(states(turn.text, *pair) for pair in given.items())]
        replies = [line for turn in call.by("agent") if told and turn.number > told[0] for line in turn.lines]
        refusal = next((line for line in replies if line.surely("no_record", "rejects_identity")), None)
        later = (line for line in replies if not refusal or line.turn > refusal.turn)
        if any(line.surely("verified") for line in later):
            self._recognises = True
        elif refusal:
            self._turned_away.append(refusal.text)
            if len(self._turned_away) >= _ENOUGH:
                raise UnknownCustomers(self._explanation())

    def _explanation(self) -> str:
        return (
            f"Stopped early: the agent does not know these customers. It turned away {len(self._turned_away)} callers "
            f'who gave the right details ("{self._turned_away[0][:160]}"), recognised none, and never asked the fake '
            "backend. Either:\n"
            "  1. Have the agent read each call's customer from the URL in the X-Turnproof-Backend header (GET "
            "/records, or FHIR under /fhir). If it runs on another machine, add --backend-listen HOST:PORT.\n"
            "  2. Keep the agent's own database, and list test accounts that exist in it with --accounts FILE.\n"
            "To play every scenario regardless, add --keep-going."
        )
