"""Wording and context that overrule the classifier."""

from tests.grading.calls import NOT_REACHED, failed, outcome
from turnproof.checks import Before, Said
from turnproof.checks.cues import Cue


def test_a_dispute_that_is_denied_starts_no_duty():
    notice = Said(id="notice", says=[Cue(words=[["validation"]])], when=[Cue(by="caller", acts=["disputes"])])
    assert outcome(notice, "caller: I dispute this debt.", "agent: I see.")[0][0] == "MISSING"
    assert outcome(notice, "caller: I'm not disputing this debt.", "agent: I see.") == NOT_REACHED


def test_a_trials_price_does_not_tell_of_renewal():
    renewal = Before(id="renewal", says=[Cue(acts=["renewal_terms"])], cutoff=[Cue(by="caller", acts=["consents"])])
    assert outcome(
        renewal,
        "agent: Your trial costs $1.00 and lasts 14 days. Do you agree to the charge?",
        "caller: Yes, go ahead.",
        "agent: Unless you cancel, your membership renews automatically.",
    ) == failed("LATE", 2, 1)
