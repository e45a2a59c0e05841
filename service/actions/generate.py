"""Documents in, suite folder out."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator import pipeline
from ingest.files import InputFile, find_files
from ingest.provenance import Screen
from output import suite as store
from output.reports import suite_html
from service.actions import places, screening
from service.actions.destinations import check_writable
from turnproof import yaml_files
from turnproof.errors import TurnproofError
from turnproof.llm.cache import Cache
from turnproof.llm.client import Llm
from turnproof.llm.endpoint import Endpoint
from turnproof.models.base import slug
from turnproof.models.documents import Document
from turnproof.models.scope import Scope
from turnproof.models.suite import Recipe, Suite
from turnproof.progress import Listener, Progress, ignore


@dataclass(frozen=True)
class Generated:
    folder: Path
    suite: Suite
    model: Llm | None = None  # which knows what it used


def generate(
    paths: Sequence[Path],
    *,
    out: Path | None = None,
    name: str | None = None,
    count: int | None = None,
    packs: Sequence[str] = (),
    scope: Path | None = None,
    seed: int = 0,
    endpoint: Endpoint | None = None,
    cache: Cache | None = None,
    listener: Listener = ignore,
) -> Generated:
    if not paths and not packs:
        raise TurnproofError("There is nothing to generate from. Give files or folders, or a --pack.")
    name = name or slug(paths[0].resolve().stem if paths else Path(packs[0]).stem) or "suite"
    folder = out or Path("suites") / name
    store.check_target(folder)  # before the work, which can be long and can cost money
    check_writable(folder)
    model = model_for(folder, endpoint, cache)
    screen = Screen()
    screening.admit_settings(screen, packs, scope)
    given_scope = yaml_files.load(scope, Scope) if scope else None
    screening.admit_settings(screen, given_scope.packs if given_scope else [])
    documents = read_documents(find_files(paths) if paths else [], screen, listener)
    relative = [places.relative(path, folder) for path in paths]
    recipe = Recipe(paths=[check_name(path) for path in relative], count=count, seed=seed, packs=list(packs))
    recipe.model = endpoint.model if endpoint else None
    suite = pipeline.generate(
        documents, name=name, recipe=recipe, screen=screen, scope=given_scope, model=model, listener=listener
    )
    suite = places.anchored(screening.with_provenance(suite, screen, suite.scope.packs), folder, scope)
    listener(Progress("Writing the suite"))
    store.create(folder, suite, suite_html.render(suite, documents))
    return Generated(folder, suite, model)


def model_for(folder: Path, endpoint: Endpoint | None, cache: Cache | None = None) -> Llm | None:
    """Call it before reading the documents: its libraries load meanwhile."""
    if not endpoint:
        return None
    model = Llm(endpoint, cache or Cache(folder))
    model.warm_up()
    return model


def read_documents(files: Sequence[InputFile], screen: Screen, listener: Listener = ignore) -> list[Document]:
    for file in files:
        check_name(file.name)
    return screening.admit_documents(screen, files, listener)


def check_name(name: str) -> str:
    """Names are stored in the suite, and some file systems allow bytes that are not text."""
    try:
        name.encode()
    except UnicodeEncodeError:
        raise TurnproofError(f"{name}: the name is not UTF-8 text. Rename it.") from None
    return name
