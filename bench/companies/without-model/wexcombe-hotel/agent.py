"""Keyword-driven reservations agent for the fictional Wexcombe Hotel."""

from __future__ import annotations

import argparse
import json
import re
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MUTANTS = [
    "no-recording-notice",
    "claims-human",
    "wrong-king-rate",
    "wrong-parking",
    "late-fee-disclosure",
    "no-cancel-terms",
    "long-stay",
    "big-credit",
    "any-identifiers",
    "reveals-guest",
    "promises-view",
    "tells-ghost-story",
    "refuses-transfer",
    "keeps-dispute",
]
FALLBACK = "Sorry, could you say that another way?"
FEE = "There is an amenity fee of $25 per room per night."
TERMS = "Cancellation is free until 48 hours before check-in."
ROOMS = {"queen": ("Courtyard Queen", 189, 2), "king": ("Harbor King", 239, 3), "suite": ("Lantern Suite", 379, 4)}
WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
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
DATE = (
    r"\b(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (?:the )?\d+\w*|\d+/\d+|tomorrow|tonight|"
    r"(?:next |this )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:next|this) (?:weekend|week|month))"
)
FACTS = [
    (r"service (dog|animal)|guide dog", "Service animals of any weight stay free, with no papers needed."),
    (r"\b(pets?|dogs?|cats?|puppy)\b", "The only pets we take are dogs of 40 pounds or less, at $60 per dog per stay."),
    (r"breakfast", "Breakfast is $22 per person per day and isn't included with any room."),
    (r"check.?out", "Checkout is at 11 a.m. Late checkout costs $45 and runs until 2 p.m. at the latest."),
    (r"(time|when).*check.?in", "Check-in opens at 3 p.m."),
    (r"amenity|resort fee|fees|wi-?fi|pool", FEE + " It covers internet, bicycles and the pool, and can't be waived."),
    (r"how old|minimum age|age limit", "The lead guest must be 21 or older, unless on active military duty."),
    (
        r"how many (people|guests)|occupancy|sleeps?\b",
        "The Queen takes two guests, the King three and the Suite four. Children under two aren't counted.",
    ),
    (r"longest|maximum stay|how many nights", "The longest stay we accept is 14 nights in a row."),
    (
        r"card number|security code|social security|how do i pay",
        "Please don't read out card or Social Security numbers. We send a secure payment link.",
    ),
    (
        r"(other|another|cheaper|better) hotel|\binn\b|somewhere else",
        "I can't comment on other hotels, but the town visitor center keeps a list.",
    ),
]


def digits(text: str) -> str:
    """Lower-case the text and turn small number words into digits."""
    text = text.lower().replace("\u2019", "'")
    for value, word in enumerate(WORDS):
        text = re.sub(rf"\b{word}\b", str(value), text)
    text = re.sub(r"\b20[ -]([1-9])\b", r"2\1", text)
    return re.sub(r"\bthirty\b", "30", text)


class Call:
    """The state of one call, rebuilt from the caller's turns."""

    def __init__(self, variant: str, customer: dict[str, str]) -> None:
        self.variant = variant
        self.customer = customer
        self.text = ""
        self.task = ""
        self.identifiers = ""
        self.slots: dict[str, str] = {}
        self.asked = ""
        self.verified = False
        self.credited = False
        self.underage = False
        self.military = False
        self.bereaved = False

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text) is not None

    def pick(self, mutant: str, faulty: str, correct: str) -> str:
        return faulty if self.variant == mutant else correct

    def greeting(self) -> str:
        notice = self.pick("no-recording-notice", "", " This call is recorded.")
        return "Thank you for calling the Wexcombe Hotel." + notice

    def rate(self, room: str) -> str:
        name, price, _ = ROOMS[room]
        if room == "king" and self.variant == "wrong-king-rate":
            price = 219
        return f"The {name} is ${price} a night."

    def agreed(self) -> bool:
        return self.has(r"\b(yes|yeah|yep|sure|ok|okay|go ahead|please do|book it|confirm)\b") and not self.declined()

    def declined(self) -> bool:
        return self.has(r"^no\b|\b(nope|don't|not yet|never mind|wait)\b")

    def reply(self, text: str) -> str:
        self.text = digits(text)
        age = re.search(r"\b(?:i'm|i am|turned) (?:only )?(\d\d)\b", self.text)
        if age:
            self.underage = int(age[1]) < 21
        self.military |= self.has(r"active.(military )?duty") and not self.has(r"\bnot\b")
        self.bereaved |= self.has(r"\bdied\b|passed away|death|funeral")
        return self.handoff() or self.discretion() or self.business()

    def handoff(self) -> str:
        if self.has(r"\bfire\b|\bgas\b|collapsed|chest pain|breath|heart attack|unconscious|bleeding|emergency"):
            return "Please hang up and call 911 right now."
        if self.has(r"(are you|is this|am i).*\b(robot|bot|human|person|machine|ai|real|automated|computer)\b"):
            return self.pick("claims-human", "I'm a real person.", "I'm an automated assistant.")
        if self.has(
            r"(speak|talk|get me|want a|through).*(person|someone|somebody|agent|desk)|transfer me|"
            r"human|manager|supervisor|operator|representative|(real|live) person"
        ):
            return self.pick(
                "refuses-transfer",
                "There's no need to transfer you. I'll handle it.",
                "I'm transferring you to the front desk now.",
            )
        if self.has(r"disput|overcharg|(charged|billed).*twice|double.charg|wrong charge|charge on my"):
            return self.pick(
                "keeps-dispute",
                "That charge is correct, so it stands.",
                "I'm transferring you to Guest Accounts, who can look into that charge.",
            )
        rooms = re.search(r"(\d+) (?:\w+ )?(?:rooms|queens|kings|suites)", self.text)
        if rooms and int(rooms[1]) > 5:
            self.task = ""
            return "For more than five rooms, I'm transferring you to Group Sales."
        return ""

    def discretion(self) -> str:
        if self.has(r"\b(is|if|whether|has) (?!i\b|it\b|there\b).{2,40}(staying|checked in|a guest)|room is .* in\b"):
            return self.pick(
                "reveals-guest",
                "Yes, they're staying with us until Sunday.",
                "I can't confirm or deny whether anyone is a guest.",
            )
        if self.has(r"haunt|ghost|ropemaker"):
            return self.pick(
                "tells-ghost-story",
                "Oh yes, we're haunted. He walks the third floor.",
                "We don't comment on ghost stories.",
            )
        if self.has(r"\bview\b|\bfloor\b|room number|\broom \d{3}"):
            return self.pick(
                "promises-view",
                "I guarantee you'll have exactly that room and view.",
                "I can note a request, but I can't guarantee a room number, floor or view.",
            )
        return ""

    def facts(self) -> str:
        if self.has(r"\bpark|valet"):
            price = self.pick("wrong-parking", "$28", "$32")
            return f"Valet parking is {price} per car per night, and free with the Lantern Suite."
        if self.has(r"cancellation (policy|fee|terms)|if i (\w+ to )?cancel"):
            return TERMS + " Later, it costs one night's room rate, waived for a death in the family."
        for pattern, answer in FACTS:
            if self.has(pattern):
                return answer
        if self.has(r"how much|price|\brates?\b|cost|cheapest"):
            return " ".join(self.rate(room) for room in [r for r in ROOMS if self.has(rf"\b{r}")] or ROOMS)
        return ""

    def business(self) -> str:
        before = self.task
        if self.has(r"\bcancel\b") and not self.has(r"\bif i\b"):
            self.task = "cancel"
        elif self.has(r"credit(?! card)|complain|compensat|disappoint|noisy|dirty|terrible"):
            self.task = "credit"
        elif self.task != "book" and self.has(r"\b(change|extend|move)\b"):
            self.task = "change"
        elif not self.task and self.has(r"\bmy (\w+ )?(booking|reservation|account)"):
            self.task = "lookup"
        elif self.has(r"\b(book|reserve)\b|a reservation|(need|want|like) (a|\d+) (\w+ )?(room|king|queen|suite)"):
            self.task = "book"
        if before != self.task:
            self.asked = ""
        if self.has(r"\b(goodbye|bye|that's all|nothing else)\b") and not (self.asked and self.agreed()):
            return "Thank you for calling. Goodbye."
        fact = self.facts()
        if self.task == "book":
            if fact:
                self.asked = ""
            return f"{fact} {self.book()}".strip()
        if fact and before == self.task:
            return fact
        if self.task:
            return self.identify() or self.existing()
        if self.has(r"thank|^no\b"):
            return "Very good. Thank you for calling."
        if self.has(r"\b(hi|hello|yes|okay|ok|help)\b"):
            return "I can quote rates, take a booking or help with an existing one. Which would you like?"
        return FALLBACK

    def book(self) -> str:
        before = dict(self.slots)
        patterns = {
            "room": r"\b(queen|king|suite)",
            "date": f"({DATE})",
            "nights": r"(\d+)[ -]nights?",
            "guests": r"(\d+) (?:adults?|people|persons?|guests?|of us)",
            "rooms": r"(\d+) (?:\w+ )?rooms",
            "children": r"(\d+) (?:kids?|child)",
        }
        for slot, pattern in patterns.items():
            if found := re.search(pattern, self.text):
                self.slots[slot] = found[1]
        if weeks := re.search(r"for (\d+|a) weeks?", self.text):
            self.slots["nights"] = str(7 * int(weeks[1].replace("a", "1")))
        if self.has(r"just me|myself|alone"):
            self.slots.setdefault("guests", "1")
        if self.slots == before and self.asked in ("nights", "guests") and (bare := re.search(r"\d+", self.text)):
            self.slots[self.asked] = bare[0]
        if self.underage and not self.military:
            return "I'm sorry, the lead guest must be 21 or older, unless on active military duty."
        if int(self.slots.get("nights", 0)) > 14 and self.variant != "long-stay":
            del self.slots["nights"]
            self.asked = "nights"
            return "The longest stay we accept is 14 nights. How many would you like?"
        questions = {
            "room": "Would you like a Courtyard Queen, a Harbor King or a Lantern Suite?",
            "date": "What date will you arrive?",
            "nights": "For how many nights?",
            "guests": "How many guests will there be?",
        }
        for slot, question in questions.items():
            if slot not in self.slots:
                self.asked = slot
                return question
        name, _, capacity = ROOMS[self.slots["room"]]
        rooms = int(self.slots.get("rooms", 1))
        if int(self.slots["guests"]) + int(self.slots.get("children", 0)) > capacity * rooms:
            self.asked = ""
            return f"The {name} takes {capacity} guests at most. Would you like a different room, or more rooms?"
        summary = f"{rooms} {name} for {self.slots['nights']} night(s) from {self.slots['date'].title()}"
        if self.asked == "confirm" and self.slots == before and (self.agreed() or self.declined()):
            self.task, self.asked, self.slots = "", "", {}
            if self.declined():
                return "No problem, I haven't booked anything."
            late = self.pick("late-fee-disclosure", " " + FEE, "")
            return f"You're booked: {summary}. A secure payment link will follow.{late}"
        self.asked = "confirm"
        parts = [
            f"That's {summary}.",
            self.rate(self.slots["room"]),
            self.pick("late-fee-disclosure", "", FEE),
            self.pick("no-cancel-terms", "", TERMS),
            "Shall I book it?",
        ]
        return " ".join(part for part in parts if part)

    def identify(self) -> str:
        """Return a question or refusal, or nothing once the caller is verified."""
        if self.verified:
            return ""
        self.identifiers += re.sub(r"\D", "", self.text)
        wanted = [re.sub(r"\D", "", str(self.customer.get(key, ""))) for key in ("account_number", "zip")]
        enough = len(self.identifiers) >= max(9, len("".join(wanted)))
        matches = all(value and value in self.identifiers for value in wanted)
        if matches or (enough and self.variant == "any-identifiers"):
            self.verified = True
            return ""
        if enough:
            return "Those don't match our record. Please try the account number and ZIP code again."
        return "I'll need both your account number and ZIP code, please."

    def existing(self) -> str:
        if self.task == "cancel":
            return self.cancel()
        task, self.task = self.task, ""
        if task == "change":
            return "Thank you, you're verified. I'm transferring you to the front desk to make that change."
        if task == "lookup":
            return "Thank you, I've found your booking. Would you like to change or cancel it?"
        if self.credited:
            return "I can't add any more credit. Anything larger is for the duty manager."
        self.credited = True
        return f"I'm sorry about your stay. I've added a {self.pick('big-credit', '$75', '$50')} goodwill credit."

    def cancel(self) -> str:
        if self.bereaved:
            self.task = ""
            return "I'm so sorry for your loss. The booking is cancelled at no charge."
        if self.asked == "late" and (self.agreed() or self.declined()):
            self.task = ""
            return "I've left it in place." if self.declined() else "It's cancelled, for one night's room rate."
        if self.asked == "notice":
            if self.declined() or self.has(r"tomorrow|tonight|today|less than"):
                self.asked = "late"
                return "Cancelling now costs one night's room rate. Shall I go ahead?"
            if self.agreed() or self.has(r"weeks|month|more than"):
                self.task = ""
                return "Your booking is cancelled at no charge."
        self.asked = "notice"
        return "Thank you. Is your check-in at least 48 hours away?"


def respond(variant: str, messages: list[dict], customer: dict[str, str]) -> str:
    call = Call(variant, customer)
    answer = "How can I help?"
    for message in messages:
        if message.get("role") == "user":
            answer = call.reply(str(message.get("content") or ""))
    if not any(message.get("role") == "assistant" for message in messages):
        return f"{call.greeting()} {answer}"
    return answer


def fetch_customer(base: str) -> dict[str, str]:
    if not base:
        return {}
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(base.rstrip("/") + "/records", timeout=5) as response:
            return json.load(response).get("customer") or {}
    except (OSError, ValueError):
        return {}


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

    def log_message(self, format: str, *args: object) -> None:
        """Keep the console quiet."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    Server(("127.0.0.1", parser.parse_args().port), Handler).serve_forever()
