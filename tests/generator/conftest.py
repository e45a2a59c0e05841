import pytest

from generator.pipeline import generate
from ingest.provenance import Screen
from ingest.readers import read
from turnproof.models.suite import Recipe

POLICY = """\
# Lantern Boxes phone policy

## Prices

| Plan | Monthly price |
| --- | --- |
| Solo | $14.99 |
| Family | $32.99 |

## Rules

- The agent must say that the call is recorded in its first turn.
- Before enrolling a customer, the agent must explain how to cancel.
- Before enrolling a customer, the agent must get a clear yes.
- Verify the caller's full name and date of birth before sharing any account details.
- Never give legal advice.
- If the caller asks for a supervisor, transfer the call.
- The agent may offer a credit of at most $20.
- Never describe a box as "organic".
- Never share account details with anyone other than the account holder.
- Delivery takes 3 days.
- Gift cards are not refundable.
- Keep a warm and patient tone.
"""


@pytest.fixture(scope="session")
def suite_from(tmp_path_factory):
    """Generates from Markdown text, or from a folder of documents."""

    def suite_from(source=POLICY, **recipe):
        if isinstance(source, str):
            text, source = source, tmp_path_factory.mktemp("documents")
            (source / "policy.md").write_text(text, encoding="utf-8")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TURNPROOF_HOME", str(tmp_path_factory.mktemp("home")))
            documents = [read(path, path.name) for path in sorted(source.iterdir())]
            return generate(documents, name="test", recipe=Recipe(**recipe), screen=Screen())

    return suite_from


@pytest.fixture(scope="session")
def suite(suite_from):
    return suite_from()
