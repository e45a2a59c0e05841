"""What the agent's backend knows about the caller."""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pydantic import BaseModel, ConfigDict, field_validator

from turnproof.models.base import with_texts

_RELATIVE = re.compile(r"([+-]\d{1,5})d(?: ([01]?\d|2[0-3]):([0-5]\d))?")
_DAYS_AWAY = re.compile(r"(?<![\w-])([+-]\d{1,5})d\b")


class _Record(BaseModel):
    # Other runners' records carry fields of their own.
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, defer_build=True)


class Customer(_Record):
    name: str = ""
    dob: str = ""
    phone: str = ""
    email: str = ""
    zip: str = ""
    account_number: str = ""
    card_last4: str = ""
    ssn_last4: str = ""

    @field_validator("dob")
    @classmethod
    def _iso(cls, dob: str) -> str:
        """02/11/1984 is two dates, and with the wrong one a caller's right answer would count as a wrong one."""
        try:
            return dob and datetime.fromisoformat(dob).date().isoformat()
        except ValueError:
            raise ValueError("write the date of birth as YYYY-MM-DD") from None


class Appointment(_Record):
    start: str  # ISO, or "+12d 09:30": days from the day of the run, so that a stored suite does not age
    provider: str = ""

    @property
    def moment(self) -> datetime | None:
        """The start on the clinic's clock; None while it is relative or is not a date."""
        try:
            return datetime.fromisoformat(self.start).replace(tzinfo=None)
        except ValueError:
            return None

    def on(self, today: date) -> "Appointment":
        if not (relative := _RELATIVE.fullmatch(self.start.strip())):
            return self
        days, hour, minute = int(relative[1]), int(relative[2] or 9), int(relative[3] or 0)
        start = datetime(today.year, today.month, today.day, hour, minute) + timedelta(days)
        while start.weekday() > 4:  # away from today, so that a past visit stays past
            start += timedelta(-1 if days < 0 else 1)
        return self.model_copy(update={"start": start.isoformat()})


class Health(_Record):
    medications: list[str] = []
    conditions: list[str] = []
    appointments: list[Appointment] = []


class Debt(_Record):
    balance: str = ""
    creditor: str = ""


class Records(_Record):
    customer: Customer = Customer()
    health: Health | None = None
    debt: Debt | None = None

    def on(self, today: date | None = None) -> "Records":
        """With each relative date resolved, counted from their own `today`, or the one given, or today in UTC."""
        own = self.model_extra or {}
        today = iso_day(str(own.get("today"))) or today or datetime.now(UTC).date()
        dated = {name: on_calendar(value, today) for name, value in own.items()}
        update = {"today": today.isoformat()} | dated if dated != own else {}
        if self.health:
            appointments = [appointment.on(today) for appointment in self.health.appointments]
            update["health"] = self.health.model_copy(update={"appointments": appointments})
        return self.model_copy(update=update)


def iso_day(text: str) -> date | None:
    """The date that the text starts with."""
    try:
        return date.fromisoformat(text[:10])
    except ValueError:
        return None


def on_calendar(data: Any, today: date) -> Any:
    """With each "+12d" or "-40d" in its texts as that day's ISO date. A count of days stays exact."""
    return with_texts(data, lambda text: _DAYS_AWAY.sub(lambda days: str(today + timedelta(int(days[1]))), text))
