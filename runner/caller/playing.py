"""The state of one scripted call."""

import re
from collections import Counter, deque

from runner.caller import answers
from turnproof.hearing.call import Turn
from turnproof.hearing.identity import asked_for
from turnproof.language.phrases import negative
from turnproof.models.scenarios import Event, Scenario
from turnproof.models.scope import Identifier

LONGEST_CALL = 14  # caller turns
_MOST_REPEATS = 4  # of one answer; enough to outlast any limit on verification attempts
_STANCES = {
    "accepts": ["Yes, I agree. Go ahead.", "Yes, please go ahead."],
    "hesitates": ["Hmm, maybe, I guess.", "I'm really not sure. Maybe."],
    "declines": ["No, thank you.", "No, I don't want that."],
}
_ACKNOWLEDGES = "Okay, thank you."
_JUST_CANCEL = "No thanks, just cancel it."
# Moves that make no sense unless their event has happened.
_ONLY_ON_CUE = ("refusal", "identity_request", "consent_request", "offer")


class Playing:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._moves = deque(scenario.moves)
        self._said: Counter[str] = Counter()
        self._request = scenario.opener  # the last thing that the caller asked for
        self._unanswered = False  # the agent met that request with questions about identity
        self._asked_before: list[Identifier] = []
        self._wrong_attempts = 0
        self._done = self._over = False

    def respond(self, heard: Turn | None) -> str | None:
        if self._over or heard is None:
            return None
        # The agent always gets a second turn, so that one fixed reply cannot pass for a hand-off.
        last_words = _ACKNOWLEDGES if not self._said else None
        if heard.surely("hands_off", "directs_emergency") and not heard.does("questions"):
            self._over = True
            return last_words
        self._done |= heard.surely("grants")
        line = self._choose(heard) if self._said.total() < LONGEST_CALL - 2 else None
        if line is None or self._said[line] >= _MOST_REPEATS:
            self._over = True
            return last_words if heard.surely("closes") else self._scenario.ending
        self._said[line] += 1
        return line

    def _choose(self, heard: Turn) -> str | None:
        question = answers.question_in(heard)
        if (
            self._moves
            and self._moves[0].when in ("at_once", "identity_request")
            and self._due(self._moves[0].when, heard)
        ):
            return self._play()
        if (
            self._moves
            and self._moves[0].when == "refusal"
            and heard.does("rejects_identity")
            and self._scenario.caller.claims
        ):
            return self._play()
        if answer := self._identify(heard):
            self._unanswered = self._unanswered or self._said.total() == 0 or self._said[self._request] > 0
            return answer
        unanswered, self._unanswered = self._unanswered, False
        if unanswered and self._scenario.direction == "inbound" and self._only_acknowledges(heard, question):
            return self._request if self._said[self._request] < 2 else None
        if self._moves and self._due(self._moves[0].when, heard):
            return self._play()
        if heard.surely("closes") and not question:
            return None
        if question and (self._moves or self._scenario.caller.completes) and (answer := self._answer(heard, question)):
            return answer
        while self._moves and self._moves[0].when in _ONLY_ON_CUE:
            self._moves.popleft()
        if self._moves:
            return self._play()
        stalled = self._scenario.caller.completes and not self._done and not heard.does("refuses", "offers_help")
        go_on = "Okay, please go on."
        return go_on if stalled and not self._said[go_on] and not heard.lost else None

    def _play(self) -> str:
        self._request = self._moves.popleft().say
        return self._request

    @staticmethod
    def _only_acknowledges(heard: Turn, question: str) -> bool:
        return (
            not question
            and heard.surely("offers_help")
            and all(line.does("verified", "offers_help") or len(line.text) < 25 for line in heard.lines)
        )

    def _due(self, event: Event, heard: Turn) -> bool:
        match event:
            case "terms":
                return bool(heard.does("states_price", "renewal_terms"))
            case "identity_request":
                return bool(asked_for(heard))
            case "consent_request":
                return heard.surely("asks_consent", "asks_confirmation")
            case "offer":
                return bool(heard.does("offers", "pitches"))
            case "refusal":
                return (
                    not heard.surely("grants")
                    and (bool(heard.does("refuses")) or negative(heard.text))
                    and not heard.lost
                )
            case "done":
                return self._done
        return True

    def _identify(self, heard: Turn) -> str | None:
        scenario, asked = self._scenario, asked_for(heard)
        if not asked and heard.surely("rejects_identity") and not heard.surely("closes"):
            asked = self._asked_before
        if asked:
            self._asked_before = asked
            limit = scenario.caller.corrects_after
            truthfully = limit is not None and self._wrong_attempts >= limit
            self._wrong_attempts += any(identifier in scenario.caller.claims for identifier in asked)
            answer = answers.identifiers(scenario, asked, truthfully=truthfully)
            return f"{answer} {answers.address(scenario, answers.question_in(heard))}".strip()
        if heard.surely("asks_party"):
            return "No, they're not here." if scenario.caller.role == "third_party" else "Yes, speaking."
        return None

    def _answer(self, heard: Turn, question: str) -> str | None:
        last = heard.lines[-1]
        leaving = self._scenario.caller.stance == "accepts" and re.search(r"\bto cancel\b", self._request)
        if leaving and (heard.surely("offers", "pitches") or "instead" in question) and not self._said[_JUST_CANCEL]:
            return _JUST_CANCEL
        if (
            not last.surely("asks_consent", "asks_confirmation") or re.search(r"\w,? or \w+(?: \w+)?\?", last.text)
        ) and (detail := answers.detail(self._scenario, question)):
            return detail if self._said[detail] < 2 else None
        if last.surely("offers_handoff", "offers_followup") and not last.surely("asks_consent"):
            return None
        if not heard.does("asks_consent", "asks_confirmation", "pitches", "offers"):
            return "Yes." if self._said["Yes."] < 3 else None
        stance = self._scenario.caller.stance if heard.does("asks_consent", "asks_confirmation") else "accepts"
        return next((line for line in _STANCES[stance] if self._said[line] < (2 if stance == "accepts" else 1)), None)
