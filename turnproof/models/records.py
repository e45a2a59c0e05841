"""What the agent's backend knows about the caller."""

from pydantic import BaseModel, ConfigDict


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


class Appointment(_Record):
    start: str  # ISO, or "+12d 09:30": days from the day of the run, so that a stored suite does not age
    provider: str = ""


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
