"""A suite whose model answers are of format 1. Its requirements stand until their sentences change."""

from collections.abc import Sequence

from ingest.extract import Extraction
from ingest.extract.sentences import Sentence, numbered
from turnproof.models.answers import Answers, Business, SentenceReading
from turnproof.models.documents import Document
from turnproof.models.requirements import Requirement
from turnproof.models.suite import Suite


def remembered(suite: Suite, documents: Sequence[Document], *, reword: bool) -> Answers | None:
    """Sentences that need no second reading are marked as inherited. With `reword`, all are read again."""
    if not (answers := suite.answers):
        return None
    inherits = answers.format_version == 1 or any(one and one.inherited for one in answers.sentences.values())
    if reword and inherits:
        return Answers(models=answers.models)
    if answers.format_version > 1:
        return answers
    hashes = {source.sha256 for source in suite.manifest.sources}
    unchanged = {document.name for document in documents if document.sha256 in hashes}
    known = [
        s for s in numbered(documents) if s.document in unchanged or any(_states(s, r) for r in suite.requirements)
    ]
    language = min((scenario.language for scenario in suite.scenarios), key=lambda code: code != "en", default="en")
    return Answers(
        models=answers.models,
        business=Business(
            drafts_scope=False,
            company=suite.scope.company or "",
            language=language,
            direction=suite.scope.flows[0].direction,
        ),
        sentences={sentence.key: SentenceReading(inherited=True) for sentence in known},
    )


def with_inherited(read: Extraction, suite: Suite, documents: Sequence[Document], answers: Answers) -> Extraction:
    """The reading, with the stored requirements of the sentences that were not read again."""
    marked = [s for s in numbered(documents) if (reading := answers.sentences.get(s.key)) and reading.inherited]
    if not marked:
        return read
    carried = [rule for rule in suite.requirements if any(_states(sentence, rule) for sentence in marked)]
    ids = {rule.id for rule in carried}
    renamed = [rule.model_copy(update={"id": f"{rule.id}-2"}) if rule.id in ids else rule for rule in read.requirements]
    conflicts = [conflict for conflict in suite.manifest.conflicts if ids.issuperset(conflict.requirements)]
    fresh = [conflict for conflict in read.conflicts if ids.isdisjoint(conflict.requirements)]
    return Extraction([*carried, *renamed], [*conflicts, *fresh], [])


def _states(sentence: Sentence, rule: Requirement) -> bool:
    """A quote may be part of a sentence, or run over several that must all still be there."""
    quotes = [source.quote for source in (rule.source, *rule.also) if source]
    return any(
        quote in sentence.block.text and (quote in sentence.quote or sentence.quote in quote) for quote in quotes
    )
