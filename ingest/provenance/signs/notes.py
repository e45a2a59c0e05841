"""Notes about one patient or one case. A policy uses the same words, but of anyone and in the conditional."""

import re
from collections.abc import Iterator, Sequence

from ingest.provenance.dates import DATE
from ingest.provenance.findings import Finding, Line, heuristic

CASE_NUMBER = re.compile(
    r"\b(?:(?:call|chat|conversation|interaction|session|recording|contact)[ _]?(?:id|sid|ref(?:erence)?|#)"
    r"|(?:case|ticket|claim|incident|complaint|mrn)[ _]?(?:id|no\.?|number|ref(?:erence)?)?)"
    r"[*:#| ]{0,6}(?!\S*(?:1234|0000))(?=(?:[a-z_-]{0,6}\d){4})[\w-]+",
    re.I,
)
MOMENT = re.compile(rf"(?:{DATE.pattern}),?(?:T| | at )(?!11:59|12:00|00:00)\d\d?:\d\d", re.I)

_SECTION = re.compile(
    r"(?:^|(?<=[.\n] )|(?<=\\n))[-*#\s]{0,6}(cc|chief complaint|presenting.complaint|hpi|hpc|history"
    r"(?: of present illness)?|hx|p[ms]hx?|[dsf]hx?"
    r"|(?:past )?(?:medical|surgical|social|family) history|ros|review of systems|o/e|ex|(?:physical )?exam(?:ination)?"
    r"|vitals|vital signs|imp|impression|assessment(?: and plan)?|a/p|plan|subjective|objective|[soap]"
    r"|allergies|medications"
    r"|(?:discharge|home|current) medications|(?:discharge )?condition(?: (?:at|on) discharge)?|disposition"
    r"|meds|(?:discharge |admission |pre-?operative )?diagnos[ie]s|hospital course|findings|indications?)\**(?::|$)",
    re.I,
)
_CLINICAL = [
    r"\b\d\d?[- ]?(?:year|yr|month)s?[- ]old (?:\w+[ -]){0,3}(?:fe)?(?:male|man|woman|gentleman|lady|boy"
    r"|girl)|\b\d\d? ?(?:yo|y/o|y\.o\.)\b",
    r"\bpresent(?:s|ed|ing) (?:today|with|to|for)\b|\b(?:was|were) (?:admitted|discharged|referred|seen)\b",
    r"\bdenie[sd] (?:any|fever|chest|pain|nausea|short|\w+,)|\bc/o \w|\bcomplain(?:s|ed|ing) of\b",
    r"\b\d+/(?:7|52|12) (?:hx|history|ago|of)|\b(?:day|week|month|year)s?[ -](?:hx|history) of\b"
    r"|\bhx of\b|\bh/o\b|\bs/p\b",
    r"\bnkda\b|\bno known (?:drug )?allerg|\bnil (?:of note|regular|else|\w+)",
    r"\b(?:bp|blood pressure)\b\D{0,12}\d{2,3}/\d{2,3}|\b(?:hr|pulse|spo2|sats|rr)\b:? (?:is |of )?\d\d",
    r"\d ?(?:mg|mcg)\b.{0,12}\b(?:po|p\.o|bid|b\.i\.d|tid|qid|qds|tds|bd|od|prn|daily|qhs)\b",
    r"\b(?:he|she|pt|the patient) (?:has|had) (?:a history|been having|had|no|not had|never had)\b",
    r"\b(?:he|she|pt|the patient) (?:also )?(?:report|state|endorse|describe|note|rate|admit)[sd]?\b",
    r"\b(?:he|she|pt|the patient) (?:also )?denie[sd]\b",
    r"\b(?:the patient|this|he|she) is an? (?:very |pleasant )*\d",
    r"\b(?:comes?|came|returns?|seen|here|brought) (?:in|back|to the \w+) today"
    r"|\b(?:returns|seen|here) (?:today|for follow)",
    r"\bthe patient (?:was|had|underwent|did|does not|has been)\b"
    r"|\b(?:he|she) (?:underwent|was (?:started|treated|found))",
    r"\b(?:bilateral(?:ly)?|status post|radiat(?:es|ing)|exacerbat\w+|onset of|(?:significant|negative) for)\b",
    r"\b(?:admitted|discharged|(?:admission|discharge) date|date of (?:admission|discharge))"
    rf"\W{{1,4}}(?:{DATE.pattern})",
    r"\b(?:dictated|electronically signed) by\b",
    r"\b(?:x-?ray|film|ct|mri|ultrasound|e[ck]g|echo|biopsy|labs|cultures?) (?:showed|revealed|demonstrated|grew)\b",
    r"\b(?:his|her) (?:symptoms|last visit|past medical)\b",
    r"\b(?:non-?tender|afebrile|unremarkable|no acute|clear to auscultation|looks well|systemically well"
    r"|non-?smoker|etoh)\b",
    r"\bno (?:\w+ )?(?:fevers?|vomiting|cough|rash|sob|bleeding|trauma|discharge|nausea|murmurs?|edema|blood in)\b",
    r"\b(?:tolerated the procedure|was prepped|estimated blood loss|under general anesthesia)|\b(?:review"
    r"|f/u|follow.up) in \d",
]
_REPORTED = (
    r"\b(?:customer|cust|cx|caller|member|mbr|client|patient|pt|debtor|borrower|consumer|guest|agent|rep"
    r"|he|she|mrs?\.? \w+|ms\.? \w+)"
    r" (called|phoned|rang|contacted|stated|said|reported|requested|asked|complained|confirmed|agreed|advised|explained"
    r"|offered|wanted|promised|declined|disputed|verified|apologi[sz]ed|was (?:told|advised|upset))\b"
    r"|(?:^|[.;:-] )(advised|explained|issued|refunded|escalated|left (?:vm|voicemail|message)|spoke "
    r"(?:to|with)|lvm|called)\b(?! by)"
)
_CLINICAL_CUES = [re.compile(cue, re.I) for cue in _CLINICAL]
_REPORT = re.compile(_REPORTED, re.I)
RULE = re.compile(r"\b(?:if|must|should|shall|unless|whether|e\.g|such as|for example|ask|never|always)\b", re.I)
_CLINICAL_PASSAGE, _CASE_PASSAGE = 25, 8  # sentences


def find(lines: Sequence[Line]) -> Iterator[Finding]:
    told = [
        Line(sentence, line.place)
        for line in lines
        for sentence in re.split(r"(?<=[a-z]{3}[.?!]) +|\\n", line.text)
        if not RULE.search(sentence)
    ]
    yield from _clinical(told)
    yield from _cases(told)


def _clinical(told: Sequence[Line]) -> Iterator[Finding]:
    text = "\n".join(line.text for line in told)
    if sum(bool(cue.search(text)) for cue in _CLINICAL_CUES) < 2:
        return
    cues = [{cue for cue in _CLINICAL_CUES if cue.search(line.text)} for line in told]
    sections = [{name.lower() for name in _SECTION.findall(line.text)} for line in told]
    for start in (index for index in range(len(told)) if cues[index] or sections[index]):
        end = start + _CLINICAL_PASSAGE
        particulars, headings = len(set().union(*cues[start:end])), len(set().union(*sections[start:end]))
        if particulars >= 2 and particulars + min(headings, 4) / 2 >= 3.5:
            yield heuristic("note", told[start].place, "holds a clinical note about one patient")


def _cases(told: Sequence[Line]) -> Iterator[Finding]:
    reports = [{"".join(verbs).lower() for verbs in _REPORT.findall(line.text)} for line in told]
    for start in (index for index in range(len(told)) if reports[index]):
        around = told[max(0, start - _CASE_PASSAGE // 2) : start + _CASE_PASSAGE]
        text = " ".join(line.text for line in around)
        anchors = 2 * bool(CASE_NUMBER.search(text)) + bool(MOMENT.search(text)) + min(len(DATE.findall(text)), 3)
        if anchors >= 2 and len(set().union(*reports[start : start + _CASE_PASSAGE])) >= 2:
            yield heuristic("note", told[start].place, "holds notes on one customer's case, with its number or dates")
