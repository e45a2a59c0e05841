"""Documents to requirements. An extractor picks the rules; everything after that is shared."""

from collections.abc import Sequence

from ingest.extract.builtin import built_in
from ingest.extract.conflicts import conflicts
from ingest.extract.context import contexts
from ingest.extract.ids import identified
from ingest.extract.model import Extraction, Extractor, Reading, Unit
from ingest.extract.repeats import merged
from ingest.extract.units import units
from turnproof.language.clauses import clauses, sorted_out
from turnproof.language.values import values
from turnproof.models.documents import Document
from turnproof.models.requirements import Requirement, Source
from turnproof.progress import Listener, Progress, ignore

__all__ = ["Extraction", "Extractor", "Reading", "Unit", "built_in", "extract"]


def _requirement(document: Document, unit: Unit, reading: Reading, context: list[str]) -> Requirement:
    parsed = clauses(unit.claim)
    # The clauses of a script line are words to say, not conditions on saying them.
    own = () if unit.form == "line" else parsed.conditions
    inherited = sorted_out("", unit.conditions)
    conditions = (*inherited.conditions, *own) if reading.conditions is None else reading.conditions
    stated = values(unit.text if unit.form == "step" else unit.claim)
    return Requirement(
        id="unnamed",
        kind=reading.kind,
        subject=reading.subject,
        text=reading.text or unit.text,
        action=reading.action or (unit.claim if unit.form == "line" else parsed.action),
        conditions=list(dict.fromkeys(conditions)),
        before=reading.before or (None if unit.form == "line" else parsed.before) or inherited.before,
        values=list({(v.kind, v.amount, v.upto, v.unit): v for v in stated}.values()),
        section=list(unit.block.headings),
        step=unit.step,
        line=unit.line,
        trigger=unit.trigger,
        context=context,
        source=Source(document=document.name, quote=unit.quote, place=unit.block.place),
    )


def _requirements(document: Document, extractor: Extractor) -> list[Requirement]:
    numbered = units(document)
    readings = sorted(extractor(document, numbered), key=lambda reading: reading.unit)
    rules = [numbered[reading.unit] for reading in readings]
    context = contexts(rules, numbered)
    return [_requirement(document, numbered[r.unit], r, context[r.unit]) for r in readings]


def extract(documents: Sequence[Document], extractor: Extractor = built_in, listener: Listener = ignore) -> Extraction:
    found: list[Requirement] = []
    notes = []
    for done, document in enumerate(documents):
        listener(Progress("extract", done, len(documents)))
        own = _requirements(document, extractor)
        found.extend(own)
        if not own:
            notes.append(f"{document.name}: no requirements were found in it.")
    listener(Progress("extract", len(documents), len(documents)))
    requirements = identified(merged(found))
    return Extraction(requirements, conflicts(requirements), notes)
