"""The rows about making a suite."""

import shutil
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median_low

from bench import inputs, stand_ins
from bench.doors import serving
from bench.measure import Cost, Failed, command
from bench.peers import ITEMS, deepeval_help
from bench.setting import SCENARIOS, Setting
from bench.table import Row, Target, at_most, ratio, tenfold

_PYPDF = "import sys, pypdf; [page.extract_text() for page in pypdf.PdfReader(sys.argv[1]).pages]"
_PAGES = 15


def _usage(used: Counter[str]) -> str:
    return f"{used['calls']} calls, {used['prompt_tokens']:,} prompt tokens"


def _beside_promptfoo(setting: Setting, what: str, door: str, cost: Cost) -> Row:
    theirs = setting.promptfoo.cost.seconds if setting.promptfoo else None
    return Row(what, door, cost, ratio(cost.seconds, theirs, 1 if door == "CLI" else 0.5, "promptfoo's time"))


def peers(setting: Setting) -> Iterator[Row]:
    if peer := setting.deepeval:
        yield Row(f"deepeval: {ITEMS} prose scenarios, no turns", "script", peer.cost, Target(_usage(peer.used)))
    if peer := setting.promptfoo:
        yield Row(f"promptfoo: {ITEMS} single messages, no checks", "CLI", peer.cost, Target(_usage(peer.used)))


def with_a_model(setting: Setting) -> Iterator[Row]:
    if setting.relay:
        name, endpoint = "replayed model", stand_ins.relay(setting.data / "tools/relay", setting.relay)
    else:
        name, endpoint = "stand-in model", stand_ins.model(stand_ins.for_turnproof)
    what, edit = f"generate {ITEMS} scenarios, {name}", f"regenerate after one edited clause, {name}"
    theirs, cli = setting.deepeval, setting.cli()
    policy = Path(shutil.copyfile(setting.policy, cli.folder / setting.policy.name))
    with endpoint as model:

        def used() -> Counter[str]:
            if (tally := model.used())["unanswered"]:
                raise Failed(f"{tally['unanswered']} requests have no answer in {setting.relay}.")
            return tally

        options = ("--model", "bench", "--base-url", model.url)
        cost, ours = cli("generate", policy, "--count", ITEMS, "--out", "suite", *options), used()
        yield _beside_promptfoo(setting, what, "CLI", cost)
        for key, most in (("calls", 0.1), ("prompt_tokens", 0.33)):
            unit = key.replace("_", " ")
            share = ratio(ours[key], theirs.used[key] if theirs else None, most, f"deepeval's {unit}")
            yield Row(f"the same: {ours[key]:,} {unit}", target=share)
        with serving(setting.folder(), {"TURNPROOF_MODEL": "bench", "TURNPROOF_BASE_URL": model.url}) as service:
            cost, suite = service.generate([policy], ITEMS)
            used()
            yield _beside_promptfoo(setting, what, "HTTP", cost)
            inputs.edit_one_clause(policy)
            cost = cli("regenerate", "suite", *options)
            yield Row(edit, "CLI", cost, at_most(used()["calls"], 4, "calls"))
            cost, _ = service.request("POST", f"{suite}/documents", [policy])
            yield Row(edit, "HTTP", cost, at_most(used()["calls"], 4, "calls"))


def without_a_model(setting: Setting) -> Iterator[Row]:
    for company in setting.companies:
        what = f"generate {SCENARIOS} scenarios, no model, {company.name}"
        yield _beside_promptfoo(setting, what, "CLI", setting.generated(company).cost)
        yield _beside_promptfoo(setting, what, "HTTP", setting.uploaded(company).cost)
    cli = setting.cli()
    policy = Path(shutil.copyfile(setting.policy, cli.folder / setting.policy.name))
    what = f"generate {ITEMS} scenarios, no model, the peers' policy"
    yield Row(what, "CLI", cli("generate", policy, "--count", ITEMS, "--out", "suite"))
    cost, suite = setting.service.generate([policy], ITEMS)
    yield Row(what, "HTTP", cost)
    inputs.edit_one_clause(policy)
    what = "regenerate after one edited clause, no model"
    yield Row(what, "CLI", cli("regenerate", "suite"))
    yield Row(what, "HTTP", setting.service.request("POST", f"{suite}/documents", [policy])[0])


def long_pdf(setting: Setting) -> Iterator[Row]:
    pdf, what = setting.data / "corpus/offers/northwind_standard_benefits.pdf", "generate from the 104-page PDF"
    plain = median_low(command([sys.executable, "-c", _PYPDF, pdf], setting.scratch, {}) for _ in range(3))
    yield Row("pypdf: the text of the 104-page PDF, median of 3", "script", plain)
    cost = setting.cli()("generate", pdf)
    yield Row(what, "CLI", cost, ratio(cost.seconds, plain.seconds, 10, "pypdf's time"))
    yield Row("the same: memory", target=at_most(round(cost.megabytes), 1024, "MB"))
    cost, _ = setting.service.generate([pdf])
    yield Row(what, "HTTP", cost, ratio(cost.seconds, plain.seconds, 10, "pypdf's time"))


def ten_times_the_pages(setting: Setting) -> Iterator[Row]:
    few, many = (inputs.policy(setting.scratch, pages) for pages in (_PAGES, 10 * _PAGES))
    for door, generate in (
        ("CLI", lambda policy: setting.cli()("generate", policy)),
        ("HTTP", lambda policy: setting.service.generate([policy])[0]),
    ):
        small, large = generate(few), generate(many)
        yield Row(f"generate from {_PAGES} pages of 10 rules", door, small)
        yield Row(f"generate from {10 * _PAGES} pages of 10 rules", door, large, tenfold(small, large))


def start_up(setting: Setting) -> Iterator[Row]:
    cli, suite, theirs = setting.cli(), setting.generated(setting.company).suite, None
    if setting.deepeval_programs:
        theirs = deepeval_help(setting.deepeval_programs, cli.folder)
        yield Row("`deepeval --help`, median of 3", "CLI", theirs)
    for what, words, most in (
        ("`--help`", ["--help"], 0.5),
        (f"`regenerate --check`, {SCENARIOS} unchanged scenarios", ["regenerate", suite, "--check"], 1),
    ):
        cost = median_low(cli(*words) for _ in range(3))
        target = ratio(cost.seconds, theirs.seconds if theirs else None, most, "deepeval's time")
        yield Row(f"{what}, median of 3", "CLI", cost, target)


def exports(setting: Setting) -> Iterator[Row]:
    cli, suite = setting.cli(), setting.generated(setting.company).suite
    stored = setting.uploaded(setting.company).suite
    yield Row(f"validate {SCENARIOS} scenarios", "CLI", cli("validate", suite))
    for to, out in (("json", "suite.json"), ("promptfoo", "promptfoo"), ("xlsx", "suite.xlsx")):
        what = f"export {SCENARIOS} scenarios to {to}"
        yield Row(what, "CLI", cli("export", suite, "--to", to, "--out", out))
        yield Row(what, "HTTP", setting.service.request("GET", f"{stored}/export", params={"to": to})[0])
