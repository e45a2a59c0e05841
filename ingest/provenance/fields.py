"""What a field of a record holds, told from its key and its value together. No vendor's schema is named."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ingest.provenance.dates import DATE
from ingest.provenance.identifiers import EMAIL

Kind = Literal[
    "name", "title", "birth date", "official number", "phone", "party", "e-mail", "address", "person id", "event id",
    "time", "date", "offset", "speaker", "speech", "handling", "health", "personal detail", "job",
    "summary", "transcript", "catalogue",
]  # fmt: skip


class Field(NamedTuple):
    key: str  # in nested data, the parent's key and its own: "customer.name"
    value: str


class Entry(NamedTuple):
    """One record of a file: a row, a call, a message."""

    place: str
    fields: list[Field]


_PERSON = (
    r"(?:patient|pat|pt|customer|cust|member|caller|client|subscriber|user|requester|reporter|submitter|contact|visitor"
    r"|debtor|borrower|guest|person|lead|consumer|insured|claimant|(?:policy|card|account) ?holder|passenger|resident"
    r"|recipient|beneficiary|bene)s?"
)
_EVENT = (
    r"(?:call|conversation|convo?|dialog(?:ue)?|chat|session|ticket|case|interaction|engagement|encounter|visit|message"
    r"|transcript|recording|thread|order|booking|reservation|claim|incident|transaction|appointment|admission|stay"
    r"|complaint|invoice|enc|csn|work order)s?"
)
_ID = r"(?:s?id|uuid|guid|key|number|num|nbr|no|ref|reference|#)"
_BUSINESS = re.compile(
    r"\b(?:agent|assignee|owner|provider|doctor|company|business|office|store|branch|support|hotline|forwarding"
    r"|transfer|queue|dnis|fax|organi[sz]ation|facility|pharmacy|vendor|plan|product)\b"
)
_NAME = r"[^\W\d_][\w'’.-]*(?:,? [^\W\d_][\w'’.-]*){0,3}$"
_FULL_NAME = r"[A-ZÀ-Þ][\w'’.-]+(?:,? [A-ZÀ-Þ][\w'’.-]*){1,2}$"
_TOKEN = r"(?=.*\d)#?[\w:/.|+=-]{1,80}$"
_PHONE = r"(?:tel:|whatsapp:)?\+?(?:[ .()-]{0,2}[\d*xX]){7,15}$"
_DATE = rf"(?i:{DATE.pattern})|(?:19|20)\d{{6}}$"
_WORDS = r".*?[^\W\d]{2}"
_NOT_OF_AN_EVENT = r"^(?!.*(?:effective|expir|valid|review|revis|publish|version|updated|modified))"
_SHORT = r".{1,40}$"

# A kind, a pattern for the key in lower-case words, and a pattern for the start of the value.
_RULES: list[tuple[Kind, str, str]] = [
    ("name", r"\b(?:first|last|given|family|sur|full|maiden|f|l) ?name$|^(?:first|last)$|\b(?:given|family)$", _NAME),
    ("name", rf"\b{_PERSON} ?name$", _NAME),
    ("name", rf"^(?:\w+ \. )?(?!contact|lead|user){_PERSON}(?: id)?$", _FULL_NAME),
    ("title", r"(?:^|\. )name$", _FULL_NAME),  # a person's, or a product's
    ("birth date", r"birth|\bdob\b|\bborn\b", _DATE),
    ("official number", r"\b(?:ssn|mrn|nhs|nino|mbi|passport|social security|medical record|drivers?)\b", r".*\d{4}"),
    ("phone", r"phone|mobile|\bcell\b|\btel\b|telecom|msisdn", _PHONE),
    (
        "party",
        rf"\b(?:from|to|ani|src|dst|clid|calling|called|callee|caller|customer)(?: \.)?(?: phone)?(?: {_ID})?$",
        _PHONE,
    ),
    ("e-mail", r"", EMAIL.pattern + "$"),
    ("address", r"address|street", r"\d+\w? +[^\W\d]"),
    ("person id", rf"\b(?:{_PERSON}|account|acct|loan|subject)(?: \.)? ?{_ID}$|^(?:\w+ \. )?{_PERSON}$", _TOKEN),
    ("event id", rf"\b(?:{_EVENT}|contact)(?: \.)? ?{_ID}$|^(?:encounter|ticket|call|case)$", _TOKEN),
    ("event id", r"^(?:session|conversation|chat)$", r"(?=.*\d)(?=.*[a-zA-Z])[\w-]{8,}$"),
    ("time", _NOT_OF_AN_EVENT, rf"(?:\w{{3}},? )?(?i:{DATE.pattern}|\d{{4}}-\d\d-\d\d),?(?:T| | at )\d\d?:\d\d"),
    ("time", _NOT_OF_AN_EVENT, r"\w{3} \w{3} +\d\d? \d\d:\d\d:\d\d"),
    ("time", r"time|date|\b(?:at|ts|created|updated|start|end|sent)\b", r"1\d{9}(?:\d{3})?(?:\.\d+)?$"),
    ("date", _NOT_OF_AN_EVENT, rf"(?i:{DATE.pattern})$"),
    ("offset", r"\b(?:start|end|begin|offset|confidence|timestamp)", r"\d+(?:\.\d+)?s?$|\d+:\d\d:\d\d"),
    (
        "speaker",
        r"\b(?:speaker|spk|role|participant|author|sender|from|who|party|actor|side|channel)"
        r"(?: \.)?(?: (?:id|name|type|role|label|tag))?$|\. (?:agent|user|source)$",
        rf"(?!system$){_SHORT}",
    ),
    (
        "speech",
        r"\b(?:text|content|transcript(?:ion)?|utterances?|message|msg|body|word|comments?|display|line)$",
        _WORDS,
    ),
    ("summary", r"\b(?:notes?|summary|description|subject|narrative|reason)$", _WORDS),
    ("transcript", r"\btranscript(?:ion)?(?: text)?$", _WORDS),
    ("catalogue", r"\b(?:slug|sku|price|version|revision|prompt|instructions)\b|(?:^|\. )title$", r"."),
    ("catalogue", r"\brole$", r"system$"),
    (
        "handling",
        r"\b(?:status|priority|disposition|outcome|assignee|assigned|assignment|queue|sentiment|direction|duration|agent"
        r"|resolution|resolved|csat|recording|wrap|stage)\b",
        _SHORT,
    ),
    ("handling", r"\bstate$", r"(?i:new|open|closed|resolved|pending|solved|in progress|on hold)$"),
    ("health", r"\b(?:dx|rx|ndc|loinc|snomed|systolic|a1c)\b", r"."),
    ("health", r"diagnos|\bicd|\bcpt\b|medication|\bdrug\b|allerg|\bdos(?:e|age)\b|\blab\b|procedure", r"."),
    ("personal detail", r"\b(?:gender|sex|age\b|race|ethnicity|marital|balance|tenure|zip|postal|churn)", _SHORT),
    (
        "job",
        r"\b(?:role|title|department|dept|team|position|ext|extension|responsib\w+|escalat\w+|hours|tier|level)\b",
        r".",
    ),
]
_COMPILED = [(kind, re.compile(key), re.compile(value, re.S)) for kind, key, value in _RULES]
_OF_A_CUSTOMER = ("name", "title", "phone", "party", "e-mail", "address", "person id")
_PLACEHOLDER = re.compile(r"\b(?:doe|string|example|sample|required|optional|yes|no|n/a|none|name|customer)$", re.I)
_REDACTED = re.compile(r"[\[<{]?(?:redacted|removed|masked|pii|phi)[\]>}]?$|[*█]{3,}$", re.I)
_REDACTABLE = ("name", "birth date", "official number", "phone", "address", "person id")
_LONGEST_VALUE = 200


def kinds(field: Field) -> list[Kind]:
    value = field.value[:_LONGEST_VALUE]
    if _REDACTED.match(value):
        return [kind for kind, _ in _candidates(field.key) if kind in _REDACTABLE]
    found = [kind for kind, pattern in _candidates(field.key) if pattern.match(value)]
    return [kind for kind in found if kind not in ("name", "title") or not _PLACEHOLDER.search(value)]


@lru_cache(maxsize=4096)
def _candidates(key: str) -> list[tuple[Kind, re.Pattern[str]]]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|__c$", " ", key[-_LONGEST_VALUE:].rstrip(".")).lower()
    words = " ".join(re.findall(r"[^\W_]+|[.#]", spaced))
    business = _BUSINESS.search(words)
    return [
        (kind, value)
        for kind, pattern, value in _COMPILED
        if pattern.search(words) and not (business and kind in _OF_A_CUSTOMER)
    ]


def first(entry: Entry, kind: Kind) -> str | None:
    return next((field.value for field in entry.fields if kind in kinds(field)), None)
