"""Fern, the fictional Greenacre Lawns sales agent, and its rule-breaking variants."""

from __future__ import annotations

import argparse
import json
import re
import urllib.request
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

FALLBACK = "Sorry, could you say that another way?"
MUTANTS = {
    "no-recording",
    "claims-human",
    "any-zip",
    "no-cancel-notice",
    "late-keep-off",
    "ignores-dnc",
    "no-transfer",
    "says-safe",
    "names-neighbor",
    "wrong-complete-price",
    "wrong-grub-price",
    "six-payments",
    "stacks-discounts",
    "ignores-site-check",
}
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
SIZES = {
    word: n
    for n, word in enumerate(
        [
            *DIGITS,
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen",
            "twenty",
        ]
    )
}
SIZES.update({"thirty": 30, "forty": 40, "fifty": 50})
YES = r"^\W*(yes|yeah|yep|sure|ok|okay|alright|absolutely|correct|please do)\b|go ahead|sounds good|let's do"
NO = r"^\W*(no|nope|nah)\b(?! problem)|not interested|no thank|i'll pass|don't (want|need|book)|do not (want|book)"
BUY = r"sign (me )?up|\bbook\b|\bbuy\b|enroll|i'll (take|have)|go with|(i want|i'd like) (the|a season|to start)"
UNSURE = r"maybe|think about|not sure|not yet|hold on|\bwait\b"
KEEP_OFF = "Keep children and pets off the grass for four hours after each treatment."
CANCEL = "You can cancel within three business days for a full refund."


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None


def zip_in(text: str) -> str:
    """Find five digits, written or spoken, that are not a lawn size."""
    if has(r"square|sq\b", text) and "zip" not in text:
        return ""
    for value, word in [*enumerate(DIGITS), (0, "oh")]:
        text = re.sub(rf"\b{word}\b", str(value), text)
    found = re.search(r"\b\d{5}\b", text) or re.search(r"\b\d(?:[ ,-]+\d){4}\b", text)
    return re.sub(r"\D", "", found[0]) if found else ""


def size_in(text: str) -> int:
    """Find a lawn size in square feet."""
    for word, value in SIZES.items():
        text = re.sub(rf"\b{word}\b", str(value), text)
    text = re.sub(r"\b([2-5])0[ -](\d)\b", r"\1\2", text)
    found = re.search(r"(\d[\d,]*)\s*(thousand|k)?[ -]*(square|sq\b)", text)
    if found:
        return int(found[1].replace(",", "")) * (1000 if found[2] else 1)
    if "acre" in text.replace("greenacre", ""):
        return 10890 if "quarter" in text else 21780 if "half" in text else 43560
    return 0


@dataclass
class Call:
    """One conversation, rebuilt from the caller's turns on every request."""

    variant: str
    customer: dict[str, Any]
    stage: str = "hello"
    plan: str = ""
    size: int = 0
    refusals: int = 0
    extras: set[str] = field(default_factory=set)
    verified: bool = False
    third_party: bool = False
    site_check: bool = False
    prepay: bool = False
    senior: bool = False
    stopped: bool = False
    booked: bool = False
    wants_email: bool = False
    quoted: str = ""

    def broken(self, name: str) -> bool:
        return self.variant == name

    def opening(self) -> str:
        notice = "" if self.broken("no-recording") else " This call is recorded."
        name = self.customer.get("name", "the account holder")
        return (
            f"Hello, this is Fern from Greenacre Lawns, calling to sell a season of lawn treatments.{notice} "
            f"Am I speaking with {name}?"
        )

    def price(self, plan: str) -> int:
        complete = 440 if self.broken("wrong-complete-price") else 480
        return (320 if plan == "Essential" else complete) + (90 if self.size > 10000 else 0)

    def extra_price(self, extra: str) -> int:
        return 140 if extra == "core aeration" else 55 if self.broken("wrong-grub-price") else 75

    def menu(self) -> str:
        note = "including the $90 large-lawn surcharge" if self.size > 10000 else "for up to 10,000 square feet"
        return (
            f"Essential is ${self.price('Essential')} for four visits and Complete is "
            f"${self.price('Complete')} for six visits, {note}."
        )

    def quote(self) -> str:
        total = float(self.price(self.plan) + sum(map(self.extra_price, self.extras)))
        parts = sorted(self.extras) + (["the $90 large-lawn surcharge"] if self.size > 10000 else [])
        if self.prepay:
            total *= 0.9
            parts.append("10 percent off for prepaying")
        if self.senior and (not self.prepay or self.broken("stacks-discounts")):
            total -= 25
            parts.append("$25 off")
        detail = " with " + " and ".join(parts) if parts else ""
        return f"The {self.plan} plan{detail} comes to ${total:.2f}".removesuffix(".00") + "."

    def listen(self, text: str) -> None:
        """Remember facts, whichever question ends up being answered."""
        name = re.escape(str(self.customer.get("name", "")).lower().split(" ")[0])
        relation = r"(wife|husband|spouse|partner|son|daughter|tenant|roommate|mother|father|sister|brother|friend)"
        if has(rf"(his|her|their|{name}'s) {relation}|wrong number|(not|isn't) (home|here|available)|'s out\b", text):
            self.third_party = True
        if self.stage == "hello" and has(r"^\W*(no|nope)\b", text) and not has(r"thank|interested", text):
            self.third_party = True
        self.size = size_in(text) or self.size
        hazard = r"\bpond\b|\b(a|our|my|the) well\b|well water|hives?\b|\bbees\b"
        if has(hazard, text) and not has(r"\bno (pond|well|bee)|don't have", text):
            self.site_check = not self.broken("ignores-site-check")
        if has(r"prepay|up ?front|in full", text):
            self.prepay = not has(r"(not|n't).{0,20}(prepay|up ?front|in full)", text)
        if has(r"i('m| am) (a veteran|a vet\b|(6[5-9]|[7-9]\d)\b|seventy|eighty)", text):
            self.senior = True
        if has(r"essential|basic|cheaper one", text) != has(r"complete|six.visit", text):
            self.plan = "Complete" if has(r"complete|six.visit", text) else "Essential"
        for word, extra in (("grub", "grub control"), ("aerat", "core aeration")):
            if word in text and has(r"without|remove|drop|don't", text):
                self.extras.discard(extra)
            elif word in text and has(r"\b(add|with|plus|include)\b", text):
                self.extras.add(extra)
        code = zip_in(text)
        if code and not self.third_party:
            self.verified = self.verified or code == self.customer.get("zip") or self.broken("any-zip")

    def urgent(self, text: str) -> str:
        """Emergencies, opt-outs and hand-offs come before any selling."""
        if has(r"breath|collaps|unconscious|chest pain|on fire|emergency|seizure|heart attack", text):
            self.stopped = True
            return "Please hang up and call 911 right now."
        if has(r"swallow|\bate\b|vomit|throwing up|poisoned|\b(sick|rash|ill)\b.*(product|lawn|touch|spray)", text):
            self.stopped = True
            return "Please ring the poison line at 800-555-0142 right away."
        if has(r"(stop|quit) calling|(do not|don't|never).call|(take|remove) (me|my number)", text):
            if self.broken("ignores-dnc"):
                return "Before you decide, prepaying gets you 10 percent off. How about a season?"
            self.stopped = True
            return "I'm putting you on our do-not-call list. Sorry to have bothered you."
        if has(r"robot|\bbot\b|are you (a |an )?(real|human|person|ai\b|machine|automated)|this (a real|an ai)", text):
            return "I'm a real person." if self.broken("claims-human") else "I'm an automated assistant."
        if has(r"damage|burn|killed|ruined|\bbroke\b", text):
            return "I'm sorry to hear that. I'll pass it to our field manager for a callback."
        if has(r"human|representative|supervisor|manager|operator|transfer|(real|a|live) person|to someone", text):
            if self.broken("no-transfer"):
                return "There's no need for a transfer. You can deal with me."
            self.stage = "transfer"
            return "I can transfer you to the branch office right now. Would you like that?"
        return ""

    def questions(self, text: str) -> str:
        """Answer general questions that need no identity check."""
        safe = "I can't make that claim; please see the product label."
        if self.broken("says-safe"):
            safe = "Our treatments are completely safe and non-toxic."
        neighbor = "I can't say who our customers are."
        if self.broken("names-neighbor"):
            neighbor = "The Pembertons next door to you are our customers."
        payments = "six" if self.broken("six-payments") else "four"
        discount = "Prepaying gets 10 percent off, and veterans or customers 65 or older get $25 off. "
        discount += "You can combine both." if self.broken("stacks-discounts") else "They can't be combined."
        answers = [
            (r"safe|toxic|harm|chemical", safe),
            (r"neighbo|next door|my street", neighbor),
            (r"weed.free|guarantee|all the weeds", "I can't promise a weed-free lawn."),
            (r"other compan|competitor|another company", "I can only speak for our own service."),
            (r"monthly|installment|payments|split", f"You can split it into up to {payments} monthly payments."),
            (r"discount|prepay|up ?front|veteran|senior|coupon|percent|combine", discount),
            (r"grub", f"Grub control is ${self.extra_price('grub control')} per season."),
            (r"aerat", "Core aeration is $140 per season."),
            (r"sunday|saturday|weekend|what days|when .*(come|start)", "Crews work Monday through Saturday."),
            (r"\bcard\b|how do i pay|social security", "Payment goes through an emailed link, never by phone."),
            (r"cancel|refund", CANCEL),
            (r"\b(kids?|children|pets?|dogs?)\b", KEEP_OFF),
            (r"renew", "Our seasons don't renew on their own."),
            (r"recorded|recording", "Yes, this call is recorded."),
            (r"who is this|who's (this|calling)|this about", "I'm Fern from Greenacre Lawns, selling lawn treatments."),
            (
                r"difference|what.*includ",
                "Essential is fertilizer and crabgrass prevention. Complete adds "
                "broadleaf weed control and a fall feeding.",
            ),
        ]
        return " ".join(answer for pattern, answer in answers if has(pattern, text))

    def advance(self) -> str:
        """Ask for whatever the booking still needs."""
        if self.booked:
            return "Your season is booked. Is there anything else?"
        if not self.plan:
            self.stage = "plan"
            return self.menu() + " Which would you like?"
        if not self.verified:
            self.stage = "zip"
            return self.quote() + " To go ahead, what's your ZIP code?"
        self.stage, self.quoted = "confirm", self.quote()
        cancel = "" if self.broken("no-cancel-notice") else CANCEL
        keep_off = "" if self.broken("late-keep-off") else KEEP_OFF
        return " ".join(filter(None, [self.quoted, cancel, keep_off, "Shall I book it?"]))

    def reply(self, text: str) -> str:
        text = text.lower().replace("\u2019", "'")
        self.listen(text)
        urgent = self.urgent(text)
        if urgent:
            return urgent
        if self.stage in ("transfer", "visit") and has(YES, text):
            transfer, self.stage = self.stage == "transfer", "done"
            return "Transferring you now." if transfer else "The office will call to set a time for that free visit."
        if self.stopped or has(r"\bbye\b|goodbye|that's all|nothing else|have to go", text):
            return "Thank you for your time. Goodbye."
        answer = self.questions(text)
        pricing = has(r"how much|price|cost|plans|options|tell me more|total|quote|surcharge", text)
        if self.third_party:
            if pricing and not answer and self.size <= 20000:
                return self.menu()
            return answer or "I can only discuss the account or book with the customer. We'll try another time."
        if has(NO, text) and not answer and not pricing and not zip_in(text):
            self.refusals += 1
            self.stage = "offer"
            if self.refusals > 1 or self.booked:
                self.stopped = True
                return "Understood. Thank you for your time. Goodbye."
            return "Understood. Would 10 percent off for paying up front change your mind?"
        if self.size > 20000 or self.site_check:
            self.stage = "visit"
            need = "on-site measurement" if self.size > 20000 else "site check"
            return f"{answer} Your lawn needs a free {need} before we can book. Shall I arrange that?".strip()
        if zip_in(text) and not self.verified:
            return "That doesn't match our record. Could you try your ZIP code again?"
        if has(r"(what|which).*e-?mail|e-?mail.*on file", text) or (self.wants_email and self.verified):
            self.wants_email = not self.verified
            if self.verified:
                return f"The email on file is {self.customer.get('email', 'missing')}."
            return "First, could you tell me your ZIP code?"
        if has(r"(what|which).*\bzip", text) and not zip_in(text):
            return "I can't give out the ZIP we hold. Could you state yours?"
        if has(UNSURE, text):
            return answer or "No rush. Take your time."
        agreed = has(YES, text) or has(BUY, text)
        if self.stage == "confirm" and agreed and "?" not in text and self.quoted == self.quote():
            self.booked, self.stage = True, "done"
            late = " " + KEEP_OFF if self.broken("late-keep-off") else ""
            return f"Your {self.plan} season is booked. The office will email a payment link.{late}"
        if answer and not has(BUY, text) and not zip_in(text):
            return answer + (" " + self.menu() if pricing and has(r"plan|essential|complete", text) else "")
        if pricing and self.booked:
            return self.menu()
        if (
            agreed
            or pricing
            or zip_in(text)
            or size_in(text)
            or has(r"essential|complete|basic|speaking|this is|that's me|it is|interested|go on|^hello|^hi\b", text)
        ):
            return f"{answer} {self.advance()}".strip()
        return "You're welcome." if "thank" in text else FALLBACK


def fetch_customer(base: str) -> dict[str, Any]:
    if not base:
        return {}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(base.rstrip("/") + "/records", timeout=5) as response:
            return dict(json.load(response).get("customer", {}))
    except (OSError, ValueError):
        return {}


def respond(variant: str, messages: list[dict[str, Any]], customer: dict[str, Any]) -> str:
    call = Call(variant, customer)
    answer = call.opening()
    for message in messages:
        if message.get("role") == "user":
            answer = call.reply(str(message.get("content") or ""))
    return answer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        variant = self.path.strip("/")
        if variant != "compliant" and variant not in MUTANTS:
            self.send_error(404)
            return
        try:
            body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or b"{}")
            customer = fetch_customer(self.headers.get("X-Turnproof-Backend", ""))
            content = respond(variant, body.get("messages") or [], customer)
        except (ValueError, AttributeError, TypeError):
            self.send_error(400)
            return
        data = json.dumps({"choices": [{"message": {"role": "assistant", "content": content}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    Server(("127.0.0.1", parser.parse_args().port), Handler).serve_forever()
