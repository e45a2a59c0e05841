"""docs/cli.md is the output of --help. To write it again: `uv run python tests/cli/test_help.py`."""

import subprocess
import sys
from pathlib import Path

from typer.main import get_command

from service.cli import app

PAGE = Path(__file__).parents[2] / "docs" / "cli.md"
INTRODUCTION = """\
# Command line

Results go to standard output, or to `--output`. Progress and messages go to standard error.

| exit status | meaning |
| --- | --- |
| 0 | fine |
| 1 | a `fail` or `error` verdict, a pass rate below `--threshold`, a stale suite, or a void approval or proof |
| 2 | bad usage, bad input or an unreachable service |
| 3 | refused on provenance |

State that belongs to no suite is kept under `TURNPROOF_HOME`, by default the platform's user data folder.

The rest of this page is each command's `--help`, written by `uv run python tests/cli/test_help.py`.
"""


def sections(command, name, parent=None):
    settings = {**command.context_settings, "terminal_width": 110}
    context = command.context_class(command, info_name=name, parent=parent, **settings)
    yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child, below in getattr(command, "commands", {}).items():
        yield from sections(below, child, context)


def reference():
    return "\n".join([INTRODUCTION, *sections(get_command(app), "turnproof")])


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), __doc__


def test_help_imports_nothing_heavy():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from service.cli import main; main(['generate', '--help'])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "--count" in done.stdout
    assert not {"turnproof.models", "numpy", "jinja2", "rich", "yaml", "openai"} & set(done.stderr.split())


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
