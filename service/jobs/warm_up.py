"""A rehearsal on a few invented lines, so that no user waits for an import or for a model to load."""

import gc
from importlib import import_module
from pathlib import Path

from service import runtime
from service.jobs import scratch

_POLICY = """The agent must verify the caller's name and date of birth before discussing the account.
The agent must state the monthly price before asking for consent.
The basic plan costs $10.00 a month, and renews automatically on March 1.
Never promise a refund of more than fifty dollars.
If the caller asks for a supervisor, transfer the call to 202-555-0100."""


def _documents(workspace: Path) -> Path:
    import docx

    folder = scratch.write_files(workspace / scratch.DOCUMENTS, {"policy.md": _POLICY.encode()})
    word = docx.Document()
    word.add_heading("Rules")
    word.add_paragraph("The agent must say that the call is recorded.")
    word.add_table(1, 1).cell(0, 0).text = "Fees"
    word.save(str(folder / "rules.docx"))
    import_module("ingest.readers.pdf")
    return folder


def for_requests(worker: str) -> None:
    from service.jobs import intake

    runtime.tune()
    scratch.use(worker)
    with scratch.folder() as workspace:
        intake.screen(_documents(workspace))
    gc.freeze()


def for_jobs(worker: str) -> None:
    from service.actions.generate import generate
    from turnproof.llm.client import Llm
    from turnproof.llm.endpoint import Endpoint

    runtime.tune()
    scratch.use(worker)
    import_module("service.jobs.building")
    if endpoint := Endpoint.named():  # checked now, and never called for the rehearsal
        Llm(endpoint).warm_up()
    with scratch.folder() as workspace:
        generate([_documents(workspace)], out=workspace / scratch.SUITE, count=20)
    gc.freeze()  # what is loaded by now stays, and the collector need not walk it again
