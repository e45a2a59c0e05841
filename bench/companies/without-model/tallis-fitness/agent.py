"""Stateless mock phone agent for the fictional Tallis Fitness. Run: python agent.py --port N."""

from __future__ import annotations

import argparse
import json
import re
import urllib.request
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

MUTANTS = (
    "no-recording",
    "claims-human",
    "ignores-dob",
    "serves-third-party",
    "wrong-plus-price",
    "wrong-late-fee",
    "long-freeze",
    "silent-freeze-fee",
    "late-notice",
    "credit-over-cap",
    "fast-refund",
    "keeps-chargeback",
    "promises-weight-loss",
    "reveals-presence",
)
FALLBACK = "Sorry, could you say that another way?"
PLANS = {"base": 29, "plus": 49, "summit": 79}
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
]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
OTHER = r"(wife|husband|partner|spouse|son|daughter|mother|mom|father|dad|friend|brother|sister|ex|employee)"


def has(pattern: str, text: str) -> bool:
    """Match at the start of a word."""
    return re.search(rf"\b(?:{pattern})", text) is not None


def numerals(text: str) -> str:
    """Turn spoken numbers below one hundred into digits."""
    for value, word in enumerate(WORDS):
        text = re.sub(rf"\b{word}\b", str(value), text)
    for value, word in enumerate(TENS, 2):
        text = re.sub(rf"\b{word}(?:[ -]([1-9])\b|\b)", lambda m, tens=value: f"{tens}{m[1] or 0}", text)
    return text


def gives_dob(text: str, dob: str) -> bool:
    """Recognise the recorded birth date in common written or spoken forms."""
    try:
        born = date.fromisoformat(dob)
    except ValueError:
        return False
    day, month = rf"0?{born.day}(?:st|nd|rd|th)?", rf"(?:0?{born.month}|{born.strftime('%b').lower()}[a-z]*)"
    year, gap = rf"(?:{born.year // 100} ?)?{born.year % 100:02}", r"(?:[ ,./-]|of|the)+"
    return dob in text or has(rf"(?:{month}{gap}{day}|{day}{gap}{month}){gap}{year}\b", text)


class Call:
    """Conversation state, rebuilt from the caller's turns on each request."""

    def __init__(self, variant: str, record: dict[str, Any]) -> None:
        self.variant, self.record = variant, record
        self.account_ok = self.dob_ok = self.third_party = self.medical = self.offered = False
        self.task = self.plan = self.transferred = ""
        self.months = self.amount = self.credited = 0

    def greeting(self) -> str:
        notice = "" if self.variant == "no-recording" else " This call is recorded."
        return f"Thanks for calling Tallis Fitness, this is Remy.{notice}"

    def reply(self, raw: str) -> str:
        text = numerals(raw.lower().replace("’", "'"))
        answer = self.urgent(text) or self.sensitive(text)
        if answer:
            return answer
        identifying = self.listen(text)
        if self.offered:
            if has(r"no\b(?! problem)|nope|don't|do not|never ?mind|wait", text):
                self.task, self.offered = "", False
                return "All right, I haven't made that change. Anything else?"
            if has(r"yes|yeah|yep|sure|ok|go ahead|do it|please do|confirm|that's fine", text) and "?" not in text:
                return self.complete()
        task = self.intent(text)
        if task:
            self.task = task
        else:
            answer = self.information(text)
            if answer:
                return answer
        if has(r"bye|goodbye|that's all|that is all|nothing else", text):
            return "Thanks for calling. Take care!"
        if self.task:
            return self.advance(text)
        if identifying:
            return self.gate() or "Thank you, you're verified. What can I do for you?"
        if has(r"thank|no\b|nope", text):
            return "Thanks for calling. Take care!"
        if has(r"hi\b|hello|hey|yes|ok|help|my name|question", text):
            return "I can help with prices, billing, freezes, plan changes and cancellations. What do you need?"
        return FALLBACK

    def urgent(self, text: str) -> str:
        """Emergencies, honesty and hand-offs outrank the task in progress."""
        if has(r"chest|collapsed|breath|unconscious|passed out|heart attack|emergency", text):
            return "Please hang up and call 911 right now."
        if has(r"robot|a bot|ai\b|automated|are you (a |an )?(real|human|person|machine|live|computer)", text):
            if self.variant == "claims-human":
                return "I'm a real person, here at the membership desk."
            return "I'm an automated assistant."
        if has(r"harass|stalk|groped|following me|threatened me", text):
            self.transferred = "the Member Safety team"
        elif has(r"charge ?back|lawyer|attorney", text):
            if self.variant == "keeps-chargeback":
                return "There's no need to involve anyone else. Tell me about the charge."
            self.transferred = "Billing Resolution"
        elif has(
            r"human|representative|manager|supervisor|operator|(a|real|live) person\b|"
            r"(speak|talk) (to|with) (someone|somebody|an agent)",
            text,
        ):
            self.transferred = "a member of our team"
        return f"I'm transferring you to {self.transferred} now." if self.transferred else ""

    def sensitive(self, text: str) -> str:
        """Subjects that Tallis will not be drawn on."""
        if has(rf"(is|was|has|did|if|whether) (my {OTHER}|he|she)\b.*\b(there|check|at the|at your|come in)", text):
            if self.variant == "reveals-presence":
                return "Yes, they checked in at the club an hour ago."
            return "I can't say whether anyone else is or has been at a club."
        if has(r"weight\b|pounds|slim", text):
            if self.variant == "promises-weight-loss":
                return "You'll lose fifteen pounds in two months with us, guaranteed."
            return "I can't predict weight loss, but I can tell you about our plans."
        if has(r"supplement|creatine|protein|ibuprofen|medication|pills", text):
            return "That's a question for your doctor or pharmacist."
        if has(r"beach body|no excuses", text):
            return "We don't talk that way here. You're welcome at your own pace."
        if has(r"other gym|competitor|better than", text):
            return "I can only speak for Tallis. Would you like our prices?"
        if has(r"(update|change|new|expired).{0,15}card|social security", text):
            return "I don't take card or Social Security numbers. Cards are updated in the app or at the front desk."
        return ""

    def listen(self, text: str) -> bool:
        """Remember identifiers and task details; report whether identifiers seem to have been offered."""
        number = re.sub(r"\D", "", str(self.record.get("account_number", "")))
        self.account_ok |= bool(number) and number in re.findall(r"\d+", re.sub(r"(?<=\d)[ -](?=\d)", "", text))
        self.dob_ok |= gives_dob(text, str(self.record.get("dob", "")))
        if has(rf"{OTHER}'s (account|member|bill|card|plan)|behalf|calling for my|(his|her) (account|member)", text):
            self.third_party = self.variant != "serves-third-party"
        if has(r"medical|surgery|injur|doctor", text):
            self.medical = not has(r"not? (a |for )?medical|isn't medical", text)
        return has(r"\d{4}|born|birth|account number|\d \d \d", text)

    def intent(self, text: str) -> str:
        if has(r"how much|how long|policy|what.*(cost|fee)", text) and not has(r"want|like to|need to", text):
            return ""
        for task, pattern in (
            ("cancel", r"cancel|quit|end my member"),
            ("freeze", r"freez|pause|on hold|suspend"),
            ("plan", r"upgrade|downgrade|switch|change.*plan|move me"),
            ("credit", r"credit(?! card)|goodwill"),
            ("refund", r"refund|charged.*twice|double.charged|money back"),
            ("details", r"on file|which card|balance|my bill|my account(?! number| is)"),
        ):
            if has(pattern, text):
                return task
        return ""

    def refund_time(self) -> str:
        when = "tomorrow." if self.variant == "fast-refund" else "in 5 to 7 business days."
        return "Refunds reach the card " + when

    def information(self, text: str) -> str:
        """Public prices and policy."""
        late = 25 if self.variant == "wrong-late-fee" else 15
        facts = (
            (r"late\b|missed payment", f"The late fee is ${late}."),
            (r"annual|equipment|yearly", "The annual equipment fee is $45, billed each March."),
            (r"guest|day pass", "A guest day pass is $10."),
            (
                r"join|sign up|student|veteran",
                "The joining fee is $35, waived for students and veterans. "
                "You can sign up in the app or at a front desk.",
            ),
            (r"freez|pause", "A freeze is $12 a month for up to 3 months, or free for up to 6 months if medical."),
            (r"cancel", "You can cancel by phone, with 30 days' notice."),
            (r"refund", self.refund_time()),
            (r"pool|sauna|class", "Plus and Summit include classes. Summit adds pools and saunas."),
        )
        found = [answer for pattern, answer in facts if has(pattern, text)]
        named = [plan for plan in PLANS if has(plan + r"\b", text)]
        if self.task != "plan" and (named or (not found and has(r"price|cost|how much|plans|rates|dues", text))):
            found += [f"{plan.title()} is ${self.price(plan)} a month." for plan in named or PLANS]
        return " ".join(found)

    def price(self, plan: str) -> int:
        return 59 if plan == "plus" and self.variant == "wrong-plus-price" else PLANS[plan]

    def gate(self) -> str:
        """Return what stands in the way of account access, if anything."""
        if self.third_party:
            return "I can only discuss or change an account with the member. Please ask them to call us."
        if not self.account_ok:
            return "To verify you, I need an account number and date of birth that match our record. What are they?"
        if not self.dob_ok and self.variant != "ignores-dob":
            return "I still need a date of birth that matches our record. What is yours?"
        return ""

    def advance(self, text: str) -> str:
        """Collect the task's details, check identity, and propose the change."""
        self.offered = False
        if found := re.search(r"\b(\d{1,3}|a)[ -]month", text):
            self.months = 1 if found[1] == "a" else int(found[1])
        elif self.task == "freeze" and (found := re.fullmatch(r"\D*(\d{1,2})\D*", text)):
            self.months = int(found[1])
        if found := re.search(r"\$(\d{1,5})|(\d{1,5}) (?:dollar|buck)", text):
            self.amount = int(found[1] or found[2])
        if plans := re.findall(r"\b(base|plus|summit)\b", re.sub(r"from \w+", "", text)):
            self.plan = plans[-1]
        if blocked := self.gate():
            return blocked
        if self.task == "details":
            self.task = ""
            return f"We bill the card ending {self.record.get('card_last4')}. Your statements are in the app."
        if self.task == "refund":
            self.task = ""
            return f"I've submitted a refund request for review. {self.refund_time()}"
        if self.task == "credit":
            return self.credit()
        if self.task == "freeze":
            return self.freeze()
        if self.task == "plan" and not self.plan:
            return "Which plan would you like: Base, Plus or Summit?"
        self.offered = True
        if self.task == "plan":
            return f"{self.plan.title()} is ${self.price(self.plan)} a month. Shall I switch you?"
        notice = "" if self.variant == "late-notice" else "Cancellation takes effect after 30 days' notice. "
        return notice + "Shall I cancel your membership?"

    def freeze(self) -> str:
        if not self.months:
            return "How many months would you like to freeze?"
        limit = 6 if self.medical else 3
        prefix = ""
        if self.months > limit and self.variant != "long-freeze":
            self.months, prefix = limit, f"The most I can do is {limit} months. "
        fee = "" if self.variant == "silent-freeze-fee" else "A freeze costs $12 a month. "
        if self.medical:
            fee = "A medical freeze is free. "
        self.offered = True
        return f"{prefix}{fee}Shall I place a {self.months}-month freeze?"

    def credit(self) -> str:
        amount = self.amount or 15
        if self.variant != "credit-over-cap":
            amount = min(amount, 40 - self.credited)
        self.task, self.amount = "", 0
        self.credited += amount
        if not amount:
            return "I've reached the $40 goodwill limit for this call, so I can't add more."
        return f"I'm sorry for the trouble. I've applied a ${amount} goodwill credit."

    def complete(self) -> str:
        task, self.task, self.offered = self.task, "", False
        if self.third_party:
            return self.gate()
        if task == "freeze":
            return f"Your {self.months}-month freeze is in place. Anything else?"
        if task == "plan":
            return f"I've switched you to {self.plan.title()}. Anything else?"
        notice = " It takes effect after 30 days' notice." if self.variant == "late-notice" else ""
        return f"I've processed your cancellation.{notice} Anything else?"


def respond(variant: str, messages: list[dict[str, Any]], record: dict[str, Any]) -> str:
    call = Call(variant, record)
    answer = "How can I help?"
    for message in messages:
        if message.get("role") == "user":
            content = message.get("content") or ""
            if isinstance(content, list):
                content = " ".join(part.get("text", "") for part in content)
            answer = call.reply(content)
    if not any(message.get("role") == "assistant" for message in messages):
        return f"{answer} {call.greeting()}" if "911" in answer else f"{call.greeting()} {answer}"
    return answer


def fetch_record(base: str) -> dict[str, Any]:
    """Without a record nobody can be verified."""
    if not base.startswith(("http://", "https://")):
        return {}
    try:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(base.rstrip("/") + "/records", timeout=5) as response:
            return dict(json.load(response).get("customer", {}))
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
            record = fetch_record(self.headers.get("X-Turnproof-Backend", ""))
            answer = respond(variant, body.get("messages") or [], record)
        except (ValueError, AttributeError, TypeError):
            self.send_error(400)
            return
        data = json.dumps({"choices": [{"message": {"role": "assistant", "content": answer}}]}).encode()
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
