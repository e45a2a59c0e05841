import pytest

from ingest.extract import extract
from ingest.readers import read


@pytest.fixture
def documents(tmp_path):
    def write(*texts):
        paths = [tmp_path / f"document{number}.md" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return [read(path, path.name) for path in paths]

    return write


@pytest.fixture
def rules(documents):
    return lambda *texts: extract(documents(*texts)).requirements
