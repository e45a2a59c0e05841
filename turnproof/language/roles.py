"""Telling an agent's line from a caller's. Small models often take the wrong part."""

import re

from turnproof.language.words import plain

_AGENT = re.compile(
    r"^\W*(?:agent|assistant|caller|customer|user)\W*:|\bhow (?:can|may) (?:i|we) (?:help|assist)\b"
    r"|\bthanks?(?: you)? for (?:calling|contacting|choosing|reaching)\b|\banything else (?:i|we) can\b"
    r"|\b(?:i|we)(?: can| will|'ll|(?:'d| would) be \w+ to|(?:'m| am|'re| are) (?:here|happy|glad) to) "
    r"(?:help|assist|transfer|process|offer) (?:you|with|your)\b"
    r"|\bwe (?:offer|charge|provide|require|recommend|apologi[sz]e|(?:do not|don't|cannot|can't) (?:offer|allow))\b"
    r"|\byour (?:account|date of birth|order|booking|reservation|request|refund|subscription|appointment|balance)\b"
    r"|\bwould you like (?:to|me)\b|\byou(?: will|'ll) be (?:charged|billed|refunded)\b",
    re.I,
)


def speaks_as_agent(text: str) -> bool:
    return bool(_AGENT.search(plain(text)))
