"""deepeval and promptfoo, each making 100 items from one policy against an endpoint that answers with filler."""

import json
from collections import Counter
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import yaml

from bench import stand_ins
from bench.measure import Cost, Failed, command

ITEMS = 100
_QUIET = dict.fromkeys(
    (
        "DEEPEVAL_TELEMETRY_OPT_OUT",
        "DEEPEVAL_DISABLE_DOTENV",
        "PROMPTFOO_DISABLE_TELEMETRY",
        "PROMPTFOO_DISABLE_UPDATE",
        "PROMPTFOO_DISABLE_SHARING",
        "PROMPTFOO_DISABLE_REMOTE_GENERATION",
    ),
    "1",
)
_DEEPEVAL = """
import json, sys
from deepeval.synthesizer import Synthesizer

text = open(sys.argv[1], encoding="utf-8").read()
size = -(-len(text) // 10)
slices = [[text[start : start + size]] for start in range(0, len(text), size)]
made = Synthesizer("gpt-4.1").generate_conversational_goldens_from_contexts(slices, max_goldens_per_context=10)
json.dump([golden.scenario for golden in made], open("items.json", "w"))
"""


class Peer(NamedTuple):
    cost: Cost
    used: Counter[str]


def deepeval(programs: Path, policy: Path, folder: Path) -> Peer:
    python = programs / "python"
    command([python, "-c", "import deepeval.synthesizer"], folder, _QUIET)  # caches its bytecode
    with stand_ins.model(stand_ins.for_deepeval) as model:
        cost = command([python, "-c", _DEEPEVAL, policy], folder, _settings(model, folder))
        _check_count("deepeval", json.loads((folder / "items.json").read_text()))
        return Peer(cost, model.used())


def promptfoo(programs: Path, policy: Path, folder: Path) -> Peer:
    provider = "openai:chat:gpt-4.1"
    config = {"prompts": [f"{policy.read_text('utf-8')}\n\nCustomer: {{{{message}}}}"], "providers": [provider]}
    (folder / "promptfooconfig.yaml").write_text(yaml.safe_dump(config))
    words = f"generate dataset --provider {provider} --numPersonas 10 --numTestCasesPerPersona 10 --no-cache"
    with stand_ins.model(stand_ins.for_promptfoo) as model:
        settings = _settings(model, folder)
        command([programs / "promptfoo", "--version"], folder, settings)  # creates its database
        cost = command([programs / "promptfoo", *words.split(), "-o", "items.yaml"], folder, settings)
        _check_count("promptfoo", yaml.safe_load((folder / "items.yaml").read_text())["tests"])
        return Peer(cost, model.used())


def deepeval_help(programs: Path, folder: Path) -> Cost:
    return median_low(command([programs / "deepeval", "--help"], folder, _QUIET) for _ in range(3))


def _settings(model: stand_ins.Model, folder: Path) -> dict[str, str]:
    return _QUIET | {
        "OPENAI_API_KEY": "none",
        "OPENAI_BASE_URL": model.url,
        "PROMPTFOO_CONFIG_DIR": str(folder / "state"),
        # promptfoo reports that its telemetry is off. The stand-in, as its proxy, refuses to carry that.
        "HTTPS_PROXY": model.url.removesuffix("/v1"),
        "NO_PROXY": "127.0.0.1",
    }


def _check_count(peer: str, items: list[object]) -> None:
    if (distinct := len(set(map(str, items)))) != ITEMS:
        raise Failed(f"{peer} made {distinct} distinct items, not {ITEMS}.")
