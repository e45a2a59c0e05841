"""Mail from a customer. Colleagues mail each other policies, but not about an order or a claim of their own."""

import re
from collections.abc import Iterator, Sequence

from ingest.provenance.findings import Finding, Line, heuristic
from ingest.provenance.identifiers import contacts, is_private_mailbox
from ingest.provenance.signs.notes import RULE

_SENDER = re.compile(r"^[>*\s]*From:|\bwrote:\s*$", re.I)
_SENT_AT = re.compile(r"\d:\d\d")
_QUOTED = re.compile(r"[\"“][^\"”]{0,300}[\"”]")
_OWN_AFFAIR = re.compile(
    r"\bmy (?:\w+ )?(?:order|claim|account|bill|invoice|refund|card|booking|reservation|appointment|prescription"
    r"|subscription|membership|parcel|package|delivery|loan|payment|deposit|money)\b"
    r"|\b(?:i was|you) (?:over)?(?:charged|billed)\b",
    re.I,
)
_HEADER, _BODY = 6, 20  # lines


def find(lines: Sequence[Line]) -> Iterator[Finding]:
    for index, line in enumerate(lines):
        if "@" not in line.text or not _SENDER.search(line.text):
            continue
        senders = [contact.text for contact in contacts(line.text)]
        message = [other.text for other in lines[index : index + _BODY]]
        if senders and any(map(_SENT_AT.search, message[:_HEADER])):
            told = (_QUOTED.sub("", text) for text in message if not RULE.search(text))
            if any(map(is_private_mailbox, senders)) or any(map(_OWN_AFFAIR.search, told)):
                yield heuristic("mail", line.place, "holds an e-mail from a customer")
