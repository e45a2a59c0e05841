"""The clinic's FHIR R4 interface: read and search on every resource, and the three writes that a phone call needs."""

import operator
import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from runner.backend.clinic import Clinic, Refused
from runner.backend.resources import KINDS, Resource, resources
from runner.backend.state import Backend
from turnproof.models.records import Customer

Query = Sequence[tuple[str, str]]

# Each search parameter's type, and the elements that it looks at.
_NAME, _ACTOR = "name.text name.family name.given", "participant.actor.reference"
_SEARCH = {
    "Patient": {
        "name": ("string", _NAME),
        "family": ("string", "name.family"),
        "given": ("string", "name.given"),
        "birthdate": ("date", "birthDate"),
        "identifier": ("token", "identifier.value"),
        "address-postalcode": ("string", "address.postalCode"),
        **dict.fromkeys(("phone", "email", "telecom"), ("token", "telecom.value")),
    },
    "Practitioner": {"name": ("string", _NAME)},
    "Schedule": {"actor": ("reference", "actor.reference")},
    "Slot": {
        "status": ("token", "status"),
        "start": ("date", "start"),
        "schedule": ("reference", "schedule.reference"),
    },
    "Appointment": {
        "status": ("token", "status"),
        "date": ("date", "start"),
        **dict.fromkeys(("patient", "practitioner", "actor"), ("reference", _ACTOR)),
    },
}
_WRITES = {
    ("POST", "Patient"): "register_new_patient",
    ("POST", "Appointment"): "book_appointment",
    ("PUT", "Appointment"): "cancel_appointment",
}
_READS = {"Patient": "search_patient", "Slot": "find_slots", "Appointment": "list_appointments"}
_ISSUES = {400: "invalid", 404: "not-found", 405: "not-supported", 409: "conflict", 422: "invalid"}


def answer(backend: Backend, method: str, path: str, query: Query, body: Any, base: str) -> tuple[int, Resource]:
    """The status and resource for a request. It is recorded under the name of the tool that does the same."""
    kind, _, key = path.strip("/").partition("/")
    if (method, kind) == ("GET", "metadata"):
        with backend.noting(backend.other_calls, "metadata", {}):
            return 200, _capabilities(base)
    operation = (_READS.get(kind) if method == "GET" else _WRITES.get((method, kind))) or f"{method} {kind}"
    try:
        with backend.noting(backend.calls, operation, body or dict(query) | ({"id": key} if key else {})):
            if kind not in KINDS:
                raise Refused(404, "NOT_FOUND", f"This server has {', '.join(KINDS)}.")
            if method == "GET":
                return 200, _read(backend.clinic, kind, key) if key else _search(backend.clinic, kind, query, base)
            if (method, kind) not in _WRITES or bool(key) != (method == "PUT"):
                raise Refused(405, "NOT_SUPPORTED", "Create a Patient or an Appointment, or cancel an Appointment.")
            if not isinstance(body, dict) or body.get("resourceType") != kind:
                raise Refused(400, "INVALID", f"The body must be a JSON {kind} resource.")
            return 200 if key else 201, _read(backend.clinic, kind, _write(backend.clinic, kind, key, body))
    except Refused as refusal:
        details = {"text": refusal.code}
        issue = {"severity": "error", "code": _ISSUES[refusal.status], "details": details, "diagnostics": str(refusal)}
        return refusal.status, {"resourceType": "OperationOutcome", "issue": [issue]}


def _elements(data: Any, path: str) -> Iterator[Any]:
    if isinstance(data, list):
        for item in data:
            yield from _elements(item, path)
    elif not path:
        yield data
    elif isinstance(data, dict):
        step, _, rest = path.partition(".")
        yield from _elements(data.get(step) or [], rest)


def _first(data: Any, path: str) -> str:
    return str(next(_elements(data, path), ""))


def _read(clinic: Clinic, kind: str, key: str) -> Resource:
    if not (found := [resource for resource in resources(clinic, kind) if resource["id"] == key]):
        raise Refused(404, "NOT_FOUND", f"There is no such {kind}.")
    return found[0]


def _search(clinic: Clinic, kind: str, query: Query, base: str) -> Resource:
    found, known = resources(clinic, kind), _SEARCH[kind] | {"_id": ("token", "id")}
    for name, wanted in query:
        if name in known:
            form, paths = known[name]
            found = [
                resource
                for resource in found
                for held in [[value for path in paths.split() for value in _elements(resource, path)]]
                if any(_matches(form, value, choice) for value in held for choice in wanted.split(","))
            ]
        elif not name.startswith("_"):  # ignoring it would hand over a patient who does not match
            raise Refused(400, "INVALID", f"{kind} can be searched by {', '.join(known)}.")
    count = dict(query).get("_count", "")
    shown = found[: int(count[:9])] if count.isdecimal() else found
    entries = [{"fullUrl": f"{base}/{kind}/{r['id']}", "resource": r, "search": {"mode": "match"}} for r in shown]
    return {"resourceType": "Bundle", "type": "searchset", "total": len(found)} | ({"entry": entries} if shown else {})


def _matches(form: str, held: str, wanted: str) -> bool:
    if form == "string":
        return held.casefold().startswith(wanted.casefold())
    if form == "reference":
        return held.rpartition("/")[2] == wanted.rpartition("/")[2]
    if form == "token":  # an unescaped + arrives as a space
        return held.casefold().lstrip("+") == wanted.rpartition("|")[2].casefold().lstrip("+ ")
    if not (parts := re.match(r"(eq|ne|gt|lt|ge|le)?(\d{4}(?:-\d\d){0,2}(?:T[\d:]{5,8})?)(?![\d/])", wanted)):
        raise Refused(400, "INVALID", "A date is YYYY-MM-DD, after one of eq, ne, gt, lt, ge and le if you like.")
    return bool(getattr(operator, parts[1] or "eq")(held[: len(parts[2])], parts[2]))


def _write(clinic: Clinic, kind: str, key: str, body: Resource) -> str:
    if key:
        if body.get("status") != "cancelled":
            raise Refused(422, "INVALID", "An appointment can only be cancelled. To move it, book a new one as well.")
        return clinic.cancel(key).id
    try:
        if kind == "Patient":
            return clinic.register(_customer(body))
        start = datetime.fromisoformat(_first(body, "start")).replace(tzinfo=None) if body.get("start") else None
    except ValueError:
        raise Refused(422, "INVALID", "birthDate and start must be in ISO 8601 form.") from None
    actors = [str(actor) for actor in _elements(body, _ACTOR) if "Patient/" in str(actor)]
    slot = clinic.slot(_first(body, "slot.reference").rpartition("/")[2], start)
    return clinic.book("".join(actors[:1]).rpartition("/")[2], slot, _first(body, "description")).id


def _customer(patient: Resource) -> Customer:
    name: Any = next(_elements(patient, "name"), {})
    contacts = {_first(contact, "system"): _first(contact, "value") for contact in _elements(patient, "telecom")}
    return Customer(
        name=" ".join(map(str, [*_elements(name, "given"), *_elements(name, "family")])) or _first(name, "text"),
        dob=date.fromisoformat(_first(patient, "birthDate")).isoformat(),
        phone=contacts.get("phone", ""),
        email=contacts.get("email", ""),
        zip=_first(patient, "address.postalCode"),
    )


def _capabilities(base: str) -> Resource:
    def supported(kind: str) -> Resource:
        writes = ["create" if method == "POST" else "update" for method, written in _WRITES if written == kind]
        return {
            "type": kind,
            "interaction": [{"code": code} for code in ("read", "search-type", *writes)],
            "searchParam": [{"name": name, "type": form} for name, (form, _) in _SEARCH[kind].items()],
        }

    return {
        "resourceType": "CapabilityStatement",
        "status": "active",
        "date": date.today().isoformat(),
        "kind": "instance",
        "implementation": {"description": "Turnproof's fake backend", "url": base},
        "fhirVersion": "4.0.1",
        "format": ["json"],
        "rest": [{"mode": "server", "resource": [supported(kind) for kind in KINDS]}],
    }
