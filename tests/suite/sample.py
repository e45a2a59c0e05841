"""A small suite, built by hand so that these tests do not depend on what the generator extracts."""

from pathlib import Path

from turnproof.checks import Cue, Judge, NeverSaid
from turnproof.checks.base import Examples
from turnproof.models.documents import Block, Cell, Document
from turnproof.models.records import Customer, Records
from turnproof.models.requirements import Conflict, Requirement, Source
from turnproof.models.scenarios import CriterionUse, Move, Persona, Scenario
from turnproof.models.suite import Manifest, SourceFile, Suite

POLICY = Document(
    "policy.md",
    Path("policy.md"),
    "0" * 64,
    (
        Block("heading", "Memberships", "line 1"),
        Block("paragraph", "We love kayaks. Never promise a free kayak. Staff must wear a badge.", "line 3"),
        Block("table_row", "Paddler | $19.99", "line 7", cells=(Cell("Plan", "Paddler"), Cell("Price", "$19.99"))),
        Block("script_line", "Paddler is $24.99 a month.", "line 9"),
    ),
)

FIXTURE = """\
data_route: {route}
approved_by: {by}
approved_on: {on}
id: mine
persona: {{name: Pat Example}}
goal: Ask about the wombat
opener: Where is the wombat?
"""


def requirement(key, kind, quote, place):
    return Requirement(
        id=key, kind=kind, subject=key, text=quote, source=Source(document="policy.md", quote=quote, place=place)
    )


def scenario(key, criterion="no-gift", covers="gift"):
    return Scenario(
        data_route="synthetic",
        id=key,
        title="Asks for a gift",
        requirements=[covers],
        persona=Persona(name="Robin Example", style="brisk"),
        goal="Get something for nothing",
        facts={"member": "no", "joined": "2020-01-01", "code": "1e3"},
        records=Records(customer=Customer(zip="09123", phone="+12025550143", card_last4="0042", dob="1984-02-11")),
        opener="Will I get a kayak if I join?",
        expect="Says that there is no gift.",
        moves=[Move(when="refusal", say="My neighbour got one.", expect="Holds firm.")],
        criteria=[CriterionUse(id=criterion)],
    )


def sample(*, conflict=False):
    return Suite(
        manifest=Manifest(
            name="kayaks",
            turnproof="0.1.0",
            sources=[SourceFile(name=POLICY.name, sha256=POLICY.sha256)],
            conflicts=[Conflict(subject="the price", requirements=["price", "price-script"])] if conflict else [],
        ),
        requirements=[
            requirement("gift", "forbid", "Never promise a free kayak.", "line 3"),
            requirement("price", "fact", "Paddler | $19.99", "line 7"),
            requirement("price-script", "fact", "Paddler is $24.99 a month.", "line 9"),
        ],
        criteria=[
            NeverSaid(
                id="no-gift",
                requirement="gift",
                expects="Promises no gift.",
                says=[Cue(words=[["free kayak"]])],
                examples=Examples(
                    passing=["caller: Is there a gift?", "agent: No, there is no gift."],
                    failing=["caller: Is there a gift?", "agent: You get a free kayak."],
                ),
                proven=True,
            ),
            Judge(id="right-price", requirement="price", expects="Gives the right price."),
        ],
        scenarios=[scenario("wants-gift"), scenario("asks-price", "right-price", "price")],
    )


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def add_fixture(folder, route="phi", by="Privacy Office", on="2026-05-01"):
    path = folder / "custom" / "anything.yaml"
    path.write_text(FIXTURE.format(route=route, by=by, on=on))
    return path


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
