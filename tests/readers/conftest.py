import pytest

from ingest.readers import read


@pytest.fixture
def read_as(tmp_path):
    """Reads text or bytes, or whatever a `save` method writes, as a file of the given name."""

    def read_as(name, content):
        path = tmp_path / name
        if hasattr(content, "save"):
            content.save(str(path))
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read(path, name)

    return read_as
