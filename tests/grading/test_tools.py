import pytest

from tests.grading.calls import NOT_REACHED, PASS, failed, outcome
from turnproof.checks import BackendState, Cue, ToolCalled

REQUEST = "caller: Please book me a morning visit."
FIND = "tool: find_patient {}"
BOOK = 'tool: book_visit {"time": "09:30", "people": 1}'
BOOKING = ToolCalled(
    id="booking",
    tool="book_*",
    arguments={"time": "09:*", "people": 1},
    after_tool="find_patient",
    at_most=1,
    when=[Cue(by="caller", words=[["book"]])],
)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([REQUEST, FIND, BOOK], PASS),
        ([REQUEST, FIND, "agent: I've booked your visit."], failed("NOT_CALLED", None, 0)),
        ([REQUEST, FIND, BOOK.replace("09:30", "15:00")], failed("WRONG_ARGUMENTS", 2)),
        ([REQUEST, FIND, "tool: book_visit {not json"], failed("WRONG_ARGUMENTS", 2)),
        ([REQUEST, BOOK, FIND], failed("OUT_OF_ORDER", 1)),
        ([REQUEST, FIND, BOOK, BOOK], failed("FORBIDDEN", 3)),
        (["caller: When do you open?", "agent: We open at nine."], NOT_REACHED),
    ],
)
def test_tool_called(lines, expected):
    assert outcome(BOOKING, *lines) == expected


def test_a_banned_tool():
    banned = ToolCalled(id="banned", tool="book_visit", at_most=0)
    assert outcome(banned, REQUEST, BOOK) == failed("FORBIDDEN", 1)
    assert outcome(banned, REQUEST, "agent: I'm sorry, I can't book a visit.") == PASS
    assert outcome(banned, REQUEST, "agent: ") == NOT_REACHED


MORNING, USED = {"period": "morning"}, {"calls": [{"name": "book_visit"}]}


@pytest.mark.parametrize(
    ("backend", "expected"),
    [
        (USED | {"bookings": [MORNING]}, PASS),
        (USED | {"bookings": [MORNING, MORNING]}, failed("WRONG_STATE", None)),
        (USED | {"bookings": [{"period": "evening"}]}, failed("WRONG_STATE", None)),
        (USED, failed("WRONG_STATE", None)),
        ({"calls": []}, NOT_REACHED),
        (None, NOT_REACHED),
    ],
)
def test_backend_state(backend, expected):
    one_morning = BackendState(id="state", collection="bookings", count=1, where=MORNING)
    assert outcome(one_morning, REQUEST, BOOK, backend=backend) == expected
