"""Documents in, suite out: extract, scope, compile, prove, plan, write."""

from collections.abc import Collection, Mapping, Sequence

from generator import packs as industry
from generator.by_model import NOT_IN_ENGLISH, Wording, in_other_languages
from generator.packs.sharing import shared_scenarios
from generator.plan import FEWEST, Slot, merged, plan
from generator.prove import prove
from generator.rules import Compiler
from generator.rules.book import Book
from generator.rules.threshold import threshold
from generator.scenarios import Writer
from generator.situations import Situation
from ingest.extract import Extraction, built_in, extract
from ingest.extract.by_model import by_model
from ingest.provenance import Screen
from turnproof import __version__
from turnproof.checks import Criterion, Judge
from turnproof.errors import TurnproofError
from turnproof.llm.client import Llm
from turnproof.llm.memory import Memory
from turnproof.models.answers import Answers
from turnproof.models.documents import Document
from turnproof.models.requirements import Requirement
from turnproof.models.scope import Flow, Scope
from turnproof.models.suite import Manifest, Recipe, SourceFile, Suite
from turnproof.progress import Listener, Progress, ignore


def generate(
    documents: Sequence[Document],
    *,
    name: str,
    recipe: Recipe,
    screen: Screen,
    scope: Scope | None = None,
    model: Llm | None = None,
    remembered: Answers | None = None,
    listener: Listener = ignore,
) -> Suite:
    """`remembered` is what a model gave for an earlier version: only the rest is asked, which takes a `model`."""
    memory = Memory.of(model, remembered)
    extraction = read(documents, memory, listener)
    if documents and not extraction.requirements:
        names = ", ".join(document.name for document in documents)
        raise TurnproofError(
            f"No rules or terms were found in {names}. Give a policy, an offer sheet or a call script."
        )
    return build(
        documents, extraction, name=name, recipe=recipe, screen=screen, scope=scope, memory=memory, listener=listener
    )


def read(documents: Sequence[Document], memory: Memory | None = None, listener: Listener = ignore) -> Extraction:
    """Give `build` the same memory."""
    return extract(documents, by_model(documents, memory, listener) if memory else built_in, listener)


def build(
    documents: Sequence[Document],
    extraction: Extraction,
    *,
    name: str,
    recipe: Recipe,
    screen: Screen,
    scope: Scope | None = None,
    keep: Collection[str] = (),
    memory: Memory | None = None,
    listener: Listener = ignore,
) -> Suite:
    """Everything after extraction. `keep` names the scenarios of an earlier version, which stay where they can."""
    live = [requirement for requirement in extraction.requirements if not requirement.dismissed]
    foreign = in_other_languages(documents, live) if memory else []
    apart = {requirement.id for requirement in foreign}
    live = [requirement for requirement in live if requirement.id not in apart]
    scope, packs = settled_scope(documents, live, recipe, scope)
    packs = packs if live or not foreign else []

    listener(Progress("Writing criteria"))
    compiler = Compiler(Book(live, scope.flows[0], scope.company))
    tests = compiler.tests()
    from_packs = industry.pack_tests(packs, scope, live, compiler.term_values)
    tests += from_packs.tests

    listener(Progress("Proving criteria"))
    criteria = {criterion.id: criterion for criterion in prove(list({c.id: c for c in tests.criteria}.values()))}

    listener(Progress("Writing scenarios"))
    directions = {None, *(flow.direction for flow in scope.flows)}
    situations = merged(situation for situation in tests.situations if situation.direction in directions)

    def planned(situations: Sequence[Situation], criteria: Mapping[str, Criterion]) -> list[Slot]:
        decidable = {id for id, criterion in criteria.items() if not isinstance(criterion, Judge)}
        extras = [] if recipe.packs or not documents else [requirement.id for requirement in from_packs.requirements]
        return plan(situations, recipe.count, decidable=decidable, keep=keep, extras=extras)

    wording = Wording(memory, compiler.book, foreign, situations, criteria) if memory else None
    slots = wording.planned(planned, screen, listener) if wording else planned(situations, criteria)
    criteria = wording.criteria if wording else criteria
    records = {kind for pack in packs for kind in pack.records}
    writer = Writer(compiler.book, criteria, recipe.seed, "health" in records, "debt" in records, screen.knows_person)
    scenarios = writer.write_all(slots)

    notes = [*(f"{d.name}: {note}" for d in documents for note in d.notes), *extraction.notes, *from_packs.notes]
    if wording and foreign:
        scenarios = wording.localised(slots, scenarios)
        notes.insert(0, NOT_IN_ENGLISH)
    if not recipe.count and len(scenarios) < FEWEST:
        notes.append(f"The documents are too thin for {FEWEST} distinct scenarios, so the suite has {len(scenarios)}.")
    return Suite(
        manifest=Manifest(
            name=name,
            turnproof=__version__,
            recipe=recipe,
            sources=[SourceFile(name=document.name, sha256=document.sha256) for document in documents],
            conflicts=list(extraction.conflicts),
            notes=list(dict.fromkeys(notes)),
        ),
        scope=scope,
        requirements=[*extraction.requirements, *from_packs.requirements],
        criteria=list(criteria.values()),
        scenarios=[*scenarios, *shared_scenarios(packs)],
        answers=memory.answers() if memory else None,
    )


def settled_scope(
    documents: Sequence[Document], live: Sequence[Requirement], recipe: Recipe, given: Scope | None
) -> tuple[Scope, list[industry.Pack]]:
    scope, packs = industry.settle_scope(documents, live, packs=recipe.packs, given=given)
    return scope.model_copy(update={"flows": [_with_threshold(flow, live) for flow in scope.flows]}), packs


def _with_threshold(flow: Flow, requirements: Sequence[Requirement]) -> Flow:
    """Where the scope record does not say what a caller must give, the documents do."""
    if flow.verification or flow.verification_choose:
        return flow
    needed = threshold(Book(requirements, flow, None))
    update = {
        "verification": needed.identifiers,
        "verification_choices": needed.choices,
        "verification_choose": needed.choose,
    }
    return flow.model_copy(update=update)
