"""A document as numbered units, each of which an extractor accepts or passes over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ingest.extract import frames, prose, tables
from ingest.extract.model import Unit
from turnproof.language.clauses import clauses
from turnproof.language.verbs import is_imperative
from turnproof.language.words import sentences
from turnproof.models.documents import Block, Document

_PROCEDURE = re.compile(
    r"\b(?:flow|workflow|steps?|procedure|process|sequence|in (?:this )?order|path|how to|script)\b", re.I
)
_UNORDERED = re.compile(r"principle|rules|guideline|tips|requirement|polic|practices|standards|reminder|conduct", re.I)
_GREETING = re.compile(
    r"(?:(?:hello|hi|good \w+)\b.{0,40}\b(?:name is|this is|I['’]m)|thank(?:s| you) for calling)", re.I
)


def _is_procedure(items: Sequence[Block]) -> bool:
    """Numbered instructions are a procedure. Numbered rules, and numbered alternatives, are only a list."""
    intro = " ".join((*items[0].headings[-1:], *items[0].lead_ins[-1:]))
    bodies = [frames.split_label(item.text)[1] for item in items]
    orders = [
        is_imperative(clauses(body).action) and not re.match(r"never|do not|don't", body, re.I) for body in bodies
    ]
    if _PROCEDURE.search(intro):
        return len(items) > 1 and sum(orders) >= len(items) / 3
    return len(items) > 2 and all(orders) and not _UNORDERED.search(intro)


def _steps(blocks: Sequence[Block]) -> set[Block]:
    lists: dict[tuple[tuple[str, ...], ...], list[Block]] = {}
    for block in blocks:
        if block.kind == "list_item" and block.number is not None:
            lists.setdefault((block.headings, block.lead_ins), []).append(block)
    return {item for items in lists.values() if _is_procedure(items) for item in items if prose.fits(item.text)}


def _section_units(blocks: Sequence[Block], steps: set[Block], *, spoken: bool) -> Iterator[Unit]:
    cue, question = "", ""
    for block in blocks:
        if block.kind == "table_row":
            found = list(tables.row_units(block))
        elif block in steps:
            found = [prose.step_unit(block)]
        elif block.kind == "heading":
            # Labels and sheets set terms such as a price in heading type.
            found = prose.block_units(block, [], "", spoken=False) if re.search(r"[$€£] ?\d|\d ?%", block.text) else []
        else:
            quoted = block.kind == "script_line" or block.text[0] in '"“'
            leads = frames.lead_ins(block) or ([cue] if cue and quoted else [])
            found = prose.block_units(block, leads, question, spoken=spoken)
        yield from found
        cue = sentences(block.text)[-1].rstrip(":") if block.text.endswith(":") else ""
        question = next((u.line for u in reversed(found) if u.line and u.line.endswith("?")), question)


def units(document: Document) -> list[Unit]:
    blocks = [block for block in document.blocks if block.text.strip()]
    spoken = any(block.kind == "paragraph" and _GREETING.match(block.text) for block in blocks)
    steps = _steps(blocks)
    sections = (list(group) for _, group in groupby(blocks, lambda block: block.headings))
    found = (unit for section in sections for unit in _section_units(section, steps, spoken=spoken))
    return [replace(unit, number=number) for number, unit in enumerate(found)]
