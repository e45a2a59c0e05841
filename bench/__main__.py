"""Times each feature through the CLI and through HTTP, and prints a Markdown table beside the targets.

    uv run python -m bench DATA [--rows NAME...] [--relay FOLDER] [--deepeval BIN] [--promptfoo BIN]

DATA holds arena/, corpus/ and tools/relay. A CLI figure is one whole process, with its bytecode cached and an empty
TURNPROOF_HOME. An HTTP figure runs from the request to the finished job, on a started server that has not seen the
input; its memory is that of all the server's processes. A target that depends on a peer needs that peer's programs.
"""

import argparse
import os
import platform
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from bench import building, testing
from bench.measure import Failed
from bench.setting import Setting
from bench.table import HEADER, Row

GROUPS = {
    "peers": building.peers,
    "model": building.with_a_model,
    "generate": building.without_a_model,
    "pdf": building.long_pdf,
    "pages": building.ten_times_the_pages,
    "start": building.start_up,
    "export": building.exports,
    "run": testing.instant_agent,
    "slow": testing.slow_agent,
    "grade": testing.grade,
    "registry": testing.registry,
}


def _existing(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text).absolute()


def main() -> int:
    parser = argparse.ArgumentParser("bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=_existing, metavar="DATA")
    parser.add_argument("--rows", nargs="+", choices=GROUPS, default=list(GROUPS), help="Default: all.")
    parser.add_argument("--relay", type=_existing, metavar="FOLDER", help="Answers to replay. Default: a stand-in.")
    parser.add_argument("--deepeval", type=_existing, metavar="BIN", help="The bin folder of its environment.")
    parser.add_argument("--promptfoo", type=_existing, metavar="BIN", help="Its folder. Node must be on the PATH.")
    given = parser.parse_args()

    load = os.getloadavg()[0]
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, load {load:.1f}\n")
    print(HEADER, flush=True)
    failed = False
    with tempfile.TemporaryDirectory(prefix="turnproof-bench-") as scratch, ExitStack() as servers:
        setting = Setting(given.data, Path(scratch), servers, given.relay, given.deepeval, given.promptfoo)
        setting.rehearse()
        for name in (name for name in GROUPS if name in given.rows):
            try:
                for row in GROUPS[name](setting):
                    print(row, flush=True)
            except Failed as failure:
                failed = True
                print(Row(f"{name}: **did not finish**"), flush=True)
                print(failure, file=sys.stderr)
    return int(failed)


sys.exit(main())
