"""Obviously fictional callers: reserved phone numbers and domains, unissued SSNs, published test cards."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random

from turnproof.language.identifiers import as_spoken
from turnproof.language.verbs import VERBS
from turnproof.language.words import FUNCTION_WORDS
from turnproof.models.records import Appointment, Customer, Debt, Health, Records

_AREA_CODES = ("202", "212", "303", "312", "404", "415", "503", "617", "702", "808")
_TEST_CARD_ENDINGS = ("4242", "4444", "1111", "5556", "3222", "8210", "5100", "8431", "1117", "9424", "1881")
_TREATMENTS = (
    ("lisinopril", "hypertension"), ("metformin", "type 2 diabetes"), ("atorvastatin", "high cholesterol"),
    ("levothyroxine", "hypothyroidism"), ("sertraline", "depression"), ("albuterol", "asthma"),
    ("omeprazole", "acid reflux"), ("sumatriptan", "migraine"), ("allopurinol", "gout"),
)  # fmt: skip
_IDENTIFIERS = ("dob", "phone", "email", "zip", "account_number", "card_last4", "ssn_last4")
PLACEHOLDERS = {*_IDENTIFIERS, "customer", "first_name", "relative", "medication", "condition", "balance", "creditor"}
_AGES_AS_OF = date(2027, 1, 1)  # fixed, so that the same inputs always give the same bytes
_CREDITORS = ("Examplewood Fitness", "Sampleton Energy", "Mockridge Wireless", "Testvale Furniture")
# Names that are also words of a call would blur what the caller said.
_AMBIGUOUS = VERBS | FUNCTION_WORDS | {name.lower() for name in calendar.month_name}
_AMBIGUOUS |= {"price", "banks", "hope", "weeks", "bills", "cash", "rich", "love", "good", "best", "short", "long"}


@cache
def _names() -> tuple[list[str], list[str], list[str]]:
    from faker.providers.person.en_US import Provider

    female, male, last = (
        [name for name in names if len(name) > 3 and name.isalpha() and name.lower() not in _AMBIGUOUS]
        for names in (Provider.first_names_female, Provider.first_names_male, Provider.last_names)
    )
    return female, male, last


@dataclass(frozen=True)
class Cast:
    """The customer on record, and a relative who may be on the line instead."""

    records: Records
    relative: str
    female: bool

    def placeholders(self) -> dict[str, str]:
        customer, health, debt = self.records.customer, self.records.health, self.records.debt
        she, her, hers, wife, husband = (
            ("she", "her", "her", "wife", "husband") if self.female else ("he", "him", "his", "husband", "wife")
        )
        return {
            **customer.model_dump(include=set(_IDENTIFIERS)),
            "balance": f"${debt.balance}" if debt else "the balance",
            "creditor": debt.creditor if debt else "the creditor",
            "customer": customer.name,
            "first_name": customer.name.split()[0],
            "relative": self.relative,
            "she": she,
            "her": her,  # as an object
            "hers": hers,  # as a possessive
            "wife": wife,  # what the customer is to the relative
            "husband": husband,  # what the relative is to the customer
            "medication": health.medications[0] if health else "medication",
            "condition": health.conditions[0] if health else "condition",
        }

    def speaker(self, third_party: bool) -> str:
        return self.relative if third_party else self.records.customer.name

    def fill(self, text: str, *, aloud: bool = False) -> str:
        """Braces that are not a placeholder are the document's own text, and stay."""
        known = self.placeholders()
        if aloud:
            known |= {"dob": as_spoken("dob", known["dob"]), "phone": as_spoken("phone", known["phone"])}
        known |= {name.capitalize(): value[:1].upper() + value[1:] for name, value in known.items()}
        return re.sub(r"\{(\w+)\}", lambda match: known.get(match[1], match[0]), text)

    def wrong(self, identifier: str) -> str:
        """A near miss for one of the customer's identifiers."""
        right: str = getattr(self.records.customer, identifier)
        if identifier == "dob":
            return (date.fromisoformat(right) + timedelta(days=402)).isoformat()
        if identifier == "name":
            return self.relative
        if identifier == "email":
            return f"not.{right}"
        return right[:-2] + f"{(int(right[-2:]) + 37) % 100:02}"


def _customer(random: Random, first: str, last: str, age: int | None) -> Customer:
    days_old = age * 365.25 + random.randrange(1, 30) if age else random.randrange(9500, 22_500)
    return Customer(
        name=f"{first} {last}",
        dob=(_AGES_AS_OF - timedelta(days=int(days_old))).isoformat(),
        phone=f"+1{random.choice(_AREA_CODES)}55501{random.randrange(100):02}",
        email=f"{first}.{last}@example.com".lower(),
        zip=str(random.randrange(10_000, 96_000)),  # below Hawaii's and Alaska's, which offers often exclude
        account_number=str(random.randrange(10_000_000, 100_000_000)),
        card_last4=random.choice(_TEST_CARD_ENDINGS),
        ssn_last4=(serial := str(random.randrange(2100, 9000))),
        ssn=f"000-00-{serial}",
    )


def _health(random: Random, medication: str | None) -> Health:
    medications, conditions = map(list, zip(*random.sample(_TREATMENTS, 2), strict=True))
    start = f"+{random.randrange(20, 50)}d {random.randrange(9, 16):02}:{random.choice(('00', '30'))}"
    provider = f"Dr. {random.choice(_names()[0])} {random.choice(_names()[2])}"
    return Health(
        medications=[medication, *medications[1:]] if medication else medications,
        conditions=conditions,
        appointments=[Appointment(start=start, provider=provider)],
    )


def draw(
    random: Random,
    *,
    female: bool = True,
    age: int | None = None,
    health: bool = False,
    debt: bool = False,
    medication: str | None = None,
    is_known: Callable[[Records], bool] = lambda _: False,
) -> Cast:
    """A new cast. One that collides with a registered real person is drawn again."""
    women, men, surnames = _names()
    while True:
        surname = random.choice(surnames)
        own, partners = (women, men) if female else (men, women)
        owed = Debt(balance=f"{random.randrange(12, 48) * 50 + 12}.40", creditor=random.choice(_CREDITORS))
        records = Records(
            customer=_customer(random, random.choice(own), surname, age),
            health=_health(random, medication) if health else None,
            debt=owed if debt else None,
        )
        if not is_known(records):
            return Cast(records, f"{random.choice(partners)} {surname}", female)
