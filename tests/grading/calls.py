"""Short calls, written a turn a line as in a criterion's examples. A turn's number is its index."""

from generator.prove import example_call
from turnproof.grading.grader import Grader
from turnproof.language.values import values
from turnproof.models.records import Customer, Debt, Health, Records
from turnproof.models.suite import Manifest, Suite

RECORDS = Records(
    customer=Customer(name="Nora Quill", dob="1984-03-09", zip="40213", card_last4="4242"),
    health=Health(medications=["metformin"]),
    debt=Debt(balance="812.40"),
)
PASS, NOT_REACHED, NOT_APPLICABLE, NEEDS_JUDGE = (
    [status] for status in ("pass", "not_reached", "not_applicable", "needs_judge")
)


def failed(code, turn, related_turn=None):
    return [(code, turn, related_turn)]


def value(text):
    (found,) = values(text)
    return found


def suite_of(*criteria, conflicts=(), **parts):
    manifest = Manifest(name="test", turnproof="0", conflicts=list(conflicts))
    return Suite(manifest=manifest, criteria=list(criteria), **parts)


def grade(suite, *lines, records=None, **fields):
    return Grader(suite).grade(example_call(lines, records).model_copy(update=fields))


def outcome(criterion, *lines, beside=(), **fields):
    """Each of the criterion's rows: its status, or a failure's code and turns."""
    rows = grade(suite_of(criterion, *beside), *lines, **fields).checks
    return [
        (row.code, row.turn, row.related_turn) if row.status == "fail" else row.status
        for row in rows
        if row.criterion == criterion.id
    ]
