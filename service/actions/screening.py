"""Every input comes through here before any of its text is used."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ingest.files import InputFile, find_files
from ingest.provenance import Screen, Screened, clearances
from ingest.provenance.content import Content, Role, of_document, of_yaml
from output import suite as store
from output.suite import layout
from output.suite.lock import text_digest
from turnproof import yaml_files
from turnproof.errors import ProvenanceRefusal, TurnproofError
from turnproof.models.documents import Document
from turnproof.models.provenance import Clearance, Provenance
from turnproof.models.suite import Suite
from turnproof.progress import Listener, Progress, ignore

_STAMP = re.compile(r"^(approved_by|approved_on):.*", re.M)  # an approval is not an edit


class Verdict(NamedTuple):
    path: Path
    screened: Screened


def admit_documents(screen: Screen, files: Sequence[InputFile], listener: Listener = ignore) -> list[Document]:
    """Reads each file once, and returns the documents only if every one is accepted."""
    contents = [of_document(file) for file in _counted(files, "Reading documents", listener)]
    listener(Progress("Screening"))
    screen.admit(contents)
    return [content.document for content in contents if content.document]


def admit_settings(screen: Screen, packs: Sequence[str], scope: Path | None = None) -> None:
    """The user's own packs and scope record."""
    from generator.packs.loading import own_files

    paths = [*(path for reference in packs for path in own_files(reference)), *filter(None, [scope])]
    screen.admit([of_yaml(path.name, yaml_files.read_text(path), "settings") for path in paths])


def with_provenance(suite: Suite, screen: Screen, packs: Sequence[str]) -> Suite:
    from generator.packs.loading import BUILT_IN, load_packs

    used = {pack.name: pack.version for pack in load_packs(name for name in suite.scope.packs if name in BUILT_IN)}
    used |= {pack.name: pack.version for pack in load_packs(packs)}
    return _recording(suite, screen.record().model_copy(update={"packs": used}))


def _recording(suite: Suite, provenance: Provenance) -> Suite:
    return suite.model_copy(update={"manifest": suite.manifest.model_copy(update={"provenance": provenance})})


def open_screened(folder: Path, *, record: bool = True) -> store.Stored:
    """A suite, once whatever people have written into it has been accepted. `record` writes new clearances to it."""
    with store.locked(folder):
        stored = store.open_suite(folder)
        if not (edited := _edited(stored)):
            return stored
        screen = screen_for(stored)
        screen.admit(edited)
        recorded = stored.suite.manifest.provenance
        if record and recorded and (new := [c for c in screen.record().clearances if c not in recorded.clearances]):
            recorded = recorded.model_copy(update={"clearances": [*recorded.clearances, *new]})
            store.update(stored, _recording(stored.suite, recorded))
            return store.open_suite(folder)
        return stored


def screen_paths(paths: Sequence[Path], listener: Listener = ignore) -> list[Verdict]:
    files, screen = find_files(paths), Screen()
    contents = [_content(file, screen) for file in _counted(files, "Reading", listener)]
    listener(Progress("Screening"))
    return [Verdict(file.path, result) for file, result in zip(files, screen.check(contents), strict=True)]


def clear(path: Path, *, by: str, reason: str = "") -> tuple[Clearance, Screened]:
    """Clears the heuristic findings that stand against this content. Returns them with the clearance."""
    if not (by := " ".join(by.split())):
        raise TurnproofError("--by is empty. Give the name of the person who has reviewed the file.")
    if path.is_dir():
        raise TurnproofError(f"{path} is a folder. A clearance is for one file's exact content.")
    result = screen_paths([path])[0].screened
    for finding in result.findings:
        if finding.kind == "registry":
            raise ProvenanceRefusal(f"{path}, {finding}. A registry match cannot be cleared.")
    if not (rules := {finding.rule for finding in result.findings if finding.kind == "heuristic"}):
        raise TurnproofError(f"{path} has no heuristic finding to clear. `turnproof screen` shows its state.")
    rules.update(result.clearance.rules if result.clearance else ())
    clearance = Clearance(sha256=result.sha256, rules=sorted(rules), by=by, on=date.today(), reason=reason)
    clearances.save(clearance)
    return clearance, result


def _counted(files: Sequence[InputFile], stage: str, listener: Listener) -> Iterator[InputFile]:
    for done, file in enumerate(files):
        listener(Progress(stage, done, len(files)))
        yield file


def _content(file: InputFile, screen: Screen) -> Content:
    """A file of a suite is screened as `validate` screens it."""
    path = file.path.resolve()
    suite = next((folder for folder in path.parents if (folder / layout.MANIFEST).is_file()), None)
    if (
        not suite
        or path.suffix.lower() not in (".yaml", ".yml")
        or path.relative_to(suite).parts[0] not in layout.NAMES
    ):
        return of_document(file)
    screen.allow_contacts(_own_texts(store.load(suite)))
    return of_yaml(file.name, yaml_files.read_text(path), "settings" if path.parent == suite else "scenario")


def _edited(stored: store.Stored) -> list[Content]:
    """A fixture on another data route says that it is not synthetic, so there is nothing to screen it for."""
    present = (name for name in layout.NAMES if name.endswith(".yaml") and (stored.folder / name).exists())
    roles: dict[str, Role] = dict.fromkeys(present, "settings")
    roles |= {stored.paths[s.id]: "scenario" for s in stored.suite.all_scenarios if s.data_route == "synthetic"}
    texts = {name: yaml_files.read_text(stored.folder / name) for name in roles}
    return [
        of_yaml(str(stored.folder / name), text, roles[name])
        for name, text in texts.items()
        if text_digest(_STAMP.sub(r"\1: null", text)) != stored.lock.files.get(name)
    ]


def screen_for(stored: store.Stored) -> Screen:
    recorded = stored.suite.manifest.provenance
    screen = Screen(recorded.clearances if recorded else ())
    screen.allow_contacts(_own_texts(stored.suite))
    return screen


def _own_texts(suite: Suite) -> Iterator[str]:
    for requirement in suite.requirements:
        yield from (requirement.text, requirement.line or "", requirement.trigger or "", *requirement.context)
