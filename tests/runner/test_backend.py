import socket
from datetime import date

import pytest

from runner.backend import fhir
from runner.backend.clinic import Refused
from runner.backend.state import Backend
from runner.backend.tools import call_tool
from tests.runner.conftest import saying
from turnproof.models.records import Records
from turnproof.models.scenarios import Scenario

MONDAY = date(2027, 3, 1)
GOOD = "This call is recorded. We are open from nine to five."
NEW = {"resourceType": "Patient", "name": [{"given": ["Ivo"], "family": "Marsh"}], "birthDate": "1990-05-06"}


@pytest.fixture
def backend(scenario):
    def make(**changes):
        played = Scenario.model_validate(scenario(**changes))
        health = {"appointments": [{"start": "+3d 09:30", "provider": "Dr. Ames"}]}
        played.records = Records(customer=played.records.customer, health=health).on(MONDAY)
        return Backend(played, MONDAY)

    return make


def ask(backend, method, path, query=(), body=None):
    return fhir.answer(backend, method, path, query, body, "http://base")


def booking(slot, patient="patient-1"):
    return {
        "resourceType": "Appointment",
        "slot": [{"reference": f"Slot/{slot}"}],
        "participant": [{"actor": {"reference": f"Patient/{patient}"}}],
    }


@pytest.mark.parametrize(
    ("start", "resolved"),
    [
        ("+3d 09:30", "2027-03-04T09:30:00"),
        ("+5d 9:30", "2027-03-08T09:30:00"),
        ("-1d 14:00", "2027-02-26T14:00:00"),
        ("2020-01-04T10:00:00", "2020-01-04T10:00:00"),
    ],
)
def test_relative_starts_fall_on_a_weekday(start, resolved):
    records = Records(health={"appointments": [{"start": start}]})
    assert records.on(MONDAY).health.appointments[0].start == resolved
    assert records.health.appointments[0].start == start


@pytest.mark.parametrize(
    ("query", "total"),
    [
        ([("family", "cole"), ("birthdate", "1984-02-11")], 1),
        ([("name", "Dana Cole"), ("birthdate", "eq1984-02-12")], 0),
        ([("phone", " 12025550143"), ("_format", "json")], 1),
        ([("given", "Eve,Dana")], 1),
    ],
)
def test_patient_search(backend, query, total):
    bundle = ask(backend(), "GET", "Patient", query)[1]
    assert bundle["total"] == len(bundle.get("entry", [])) == total


def test_the_first_slot_chosen_is_lost_and_the_next_is_booked(backend):
    clinic = backend(slot_taken=True)

    def first_free():
        found = ask(clinic, "GET", "Slot", [("status", "free"), ("start", "ge2027-03-08"), ("_count", "1")])
        return found[1]["entry"][0]["resource"]["id"]

    lost = first_free()
    status, outcome = ask(clinic, "POST", "Appointment", body=booking(lost))
    assert (status, outcome["issue"][0]["code"]) == (409, "conflict")
    kept = first_free()
    assert kept != lost and ask(clinic, "POST", "Appointment", body=booking(kept))[0] == 201
    assert ask(clinic, "POST", "Appointment", body=booking(kept))[0] == 409
    assert [(entry["slot_id"], entry["date"]) for entry in clinic.state()["bookings"]] == [(kept, "2027-03-08")]


def test_cancelling_frees_the_slot(backend):
    clinic = backend()
    visit = ask(clinic, "GET", "Appointment", [("patient", "Patient/patient-1")])[1]["entry"][0]["resource"]
    assert visit["start"] == "2027-03-04T09:30:00Z"
    assert ask(clinic, "PUT", f"Appointment/{visit['id']}", body=visit | {"status": "cancelled"})[0] == 200
    assert ask(clinic, "GET", visit["slot"][0]["reference"])[1]["status"] == "free"
    assert len(clinic.state()["cancellations"]) == 1 and "bookings" not in clinic.state()


def test_a_new_patient_is_found_only_once_registered(backend):
    clinic, dana = backend(new_patient=True), {"name": "Dana Cole", "dob": "1984-02-11"}
    assert call_tool(clinic, "search_patient", dana) == {"patients": []}
    call_tool(clinic, "register_new_patient", dana)
    assert call_tool(clinic, "verify_identity", dana) == {"verified": True}
    assert call_tool(clinic, "verify_identity", dana | {"dob": "1984-02-12"}) == {"verified": False}
    with pytest.raises(Refused, match="already registered"):
        call_tool(clinic, "register_new_patient", dana)


@pytest.mark.parametrize(
    ("method", "path", "query", "body", "status"),
    [
        ("GET", "Patient", [("birthday", "1984-02-11")], None, 400),
        ("GET", "Patient", [("birthdate", "11/02/1984")], None, 400),
        ("GET", "Patient/nobody", [], None, 404),
        ("GET", "Invoice", [], None, 404),
        ("DELETE", "Patient/patient-1", [], None, 405),
        ("POST", "Patient", [], [1], 400),
        ("POST", "Patient", [], NEW | {"name": 7}, 422),
        ("POST", "Patient", [], NEW | {"birthDate": "soon"}, 422),
        ("POST", "Appointment", [], booking("none"), 422),
    ],
)
def test_bad_requests_get_an_outcome_and_are_recorded(backend, method, path, query, body, status):
    clinic = backend()
    answered, resource = ask(clinic, method, path, query, body)
    assert (answered, resource["resourceType"]) == (status, "OperationOutcome")
    assert clinic.state()["calls"][0]["outcome"] != "ok"


def test_each_conversation_has_its_own_state_behind_its_own_secret(suite, agent, play):
    def answer(turn):
        if len(turn.messages) == 1:
            statuses.append(turn.backend("/fhir/Patient", NEW)[0])
            statuses.append(turn.backend("x/records")[0])
            statuses.append(server.turns[0].backend("/fhir/metadata")[0])
        return GOOD

    statuses, server = [], agent(answer)
    _, out, _ = play(suite(), server, repeat=2, concurrency=1)
    assert statuses == [201, 404, 200, 201, 404, 404]
    assert [len(result["backend"]["registrations"]) for result in out["results"]] == [1, 1]


def test_the_backend_listens_where_it_is_told(suite, agent, play):
    server = agent(lambda turn: saying(GOOD)(turn) if turn.backend("/records")[0] == 200 else "")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = play(folder := suite(), server, backend_listen=f"127.0.0.1:{port}")
    assert status == 2 and "cannot listen" in err
    assert play(folder, server, backend_listen=f"127.0.0.1:{port}", backend_url=f"http://localhost:{port}/")[0] == 0
    assert server.turns[0].headers["X-Turnproof-Backend"].startswith(f"http://localhost:{port}/")
