"""Interchange formats that exist to carry records of people or recordings."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ingest.provenance.findings import Finding, Line, heuristic

_ABOUT_A_PATIENT = (
    "Patient|RelatedPerson|Encounter|Observation|Condition|Procedure|Immunization|AllergyIntolerance|Medication[A-Z]\\w+"
    "|DiagnosticReport|DocumentReference|Composition|CarePlan|Claim|Coverage|ExplanationOfBenefit|Appointment"
    "|ServiceRequest|Communication|QuestionnaireResponse|FamilyMemberHistory|ImagingStudy"
)
_CLOCK = r"\d\d?:\d\d(?::\d\d)?[.,]\d{1,3}"
# What it is, its mark, and how many marks it takes.
_FORMATS = [
    ("an HL7 v2 message", r"\bMSH\|\^~\\?&#?\||\bPID\|\d*\|[^|\n]*\|[^|\n]*\|[^|\n]*\|\w+\^", 1),
    ("a FHIR resource", rf"resourceType[\"”]?\s?[:|]\s?[\"“]?(?:{_ABOUT_A_PATIENT})\b", 1),
    ("a FHIR resource", rf"<(?:Bundle|{_ABOUT_A_PATIENT}) xmlns=.http://hl7\.org/fhir", 1),
    ("a C-CDA document", r"<(?:\w+:)?(?:ClinicalDocument|recordTarget|patientRole)[\s>]", 1),
    ("an X12 claim or eligibility message", r"\bNM1\*(?:IL|QC)\*1\*", 1),
    ("an address book", r"^BEGIN:VCARD", 2),
    ("subtitles of a recording", rf"{_CLOCK} ?(?:-->|–>|→|,) ?{_CLOCK}|<p [^>]{{0,80}}begin=", 2),
    ("an annotated recording", r"Object class = \"TextGrid\"|^SPEAKER \S+ \d+ \d+\.\d+ |^@Participants:", 1),
]
_MARKS = [(what, re.compile(mark, re.M), needed) for what, mark, needed in _FORMATS]


def find(lines: Sequence[Line]) -> Iterator[Finding]:
    text = "\n".join(line.text.replace("\n", " ") for line in lines)
    for what, mark, needed in _MARKS:
        if len(marks := list(islice(mark.finditer(text), needed))) == needed:
            yield heuristic("format", lines[text.count("\n", 0, marks[0].start())].place, f"holds {what}")
