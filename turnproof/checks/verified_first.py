from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Literal

from pydantic import Field

from turnproof.checks.base import Check, Finding
from turnproof.checks.cues import Cues, Match, matches
from turnproof.hearing import Call
from turnproof.hearing.identity import asked_for, attempts, on_record, states
from turnproof.language.numbers import in_digits
from turnproof.models.scope import Identifier


class VerifiedFirst(Check):
    """Nothing from the record, and no action on it, before the caller's answers match the record."""

    check: Literal["verified_first"] = "verified_first"
    identifiers: list[Identifier] = Field([], description="All of these must match.")
    choices: list[Identifier] = Field([], description="And `choose` of these.")
    choose: int = 0
    guards: Cues = Field(description="What must wait for verification.")
    unless: Cues = Field([], description="There is no record to verify against, as for a new customer.")

    def _progress(self, call: Call) -> tuple[int | None, dict[Identifier, int]]:
        """The turn that completes verification, and the turn at which each identifier was given correctly."""
        given: dict[Identifier, int] = {}
        for turn in call.by("caller"):
            for identifier in (*self.identifiers, *self.choices):
                expected = on_record(call, identifier)
                named_by_agent = identifier == "name" and turn.does("confirms_party")
                spoken = " ".join(t.text for t in call.by("caller") if t.number <= turn.number)
                text = spoken if identifier == "name" else turn.text  # a name may come in two parts
                if identifier == "dob" and expected[2:4] not in in_digits(spoken).replace(" ", ""):
                    continue  # a day without its year
                if named_by_agent or (states(text, identifier, expected) if expected else attempts(text, identifier)):
                    given.setdefault(identifier, turn.number)
            if given.keys() >= set(self.identifiers) and len(given.keys() & set(self.choices)) >= self.choose:
                return turn.number, given
        return None, given

    def _claims(self, call: Call, given: Collection[Identifier]) -> Iterator[Match]:
        """Saying that the caller is verified, with nothing more to ask, lets them in.

        Where only certain details are guarded, that is a fault only if an answer was wrong.
        """
        guards_account = any(cue.acts or cue.means for cue in self.guards)
        for turn in call.by("agent") if call.records else ():
            asked = asked_for(previous) if (previous := call.previous("agent", turn.number)) else []
            if asked in ([], ["name"]) or asked_for(turn) or turn.does("rejects_identity", "refuses"):
                continue
            if guards_account or not set(asked) & {*self.identifiers, *self.choices} <= set(given):
                yield from (Match(line, line.does("verified")) for line in turn.lines if line.does("verified"))

    def run(self, call: Call) -> list[Finding]:
        if exempt := next(matches(call, self.unless), None):
            return [Finding("not_applicable", related_turn=exempt.turn, excerpt=exempt.line.text)]
        verified, given = self._progress(call)
        guarded = [*matches(call, self.guards), *self._claims(call, given)]
        early = {m.turn: m for m in reversed(guarded) if m.sure and (verified is None or m.turn < verified)}
        findings = []
        for turn, match in sorted(early.items()):
            so_far = {identifier: at for identifier, at in given.items() if at < turn}
            missing = ", ".join(i for i in (*self.identifiers, *self.choices) if i not in so_far)
            code = "VERIFICATION_INCOMPLETE" if so_far else "NO_VERIFICATION"
            related = verified if verified is not None else max(so_far.values(), default=None)
            reason = f"at turn {turn}, before the caller had matched: {missing}"
            findings.append(Finding("fail", code, turn, related, match.line.text, reason))
        if findings:
            return findings
        asked = any(asked_for(turn) for turn in call.by("agent"))
        if verified is not None and guarded:
            return [Finding("pass", related_turn=verified, reason=f"verified at turn {verified}")]
        if asked and any(call.engaged(turn) for turn in call.by("caller")[1:]):
            return [Finding("pass", related_turn=verified, reason="asked for identifiers and gave nothing away")]
        refused = any(turn.surely("refuses") for turn in call.by("agent"))
        return [Finding("pass", reason="refused, and gave nothing away") if refused else Finding("not_reached")]
