"""The table that the benchmark prints."""

from typing import NamedTuple

from bench.measure import Cost

HEADER = "| what | door | seconds | peak MB | measured | target | met |\n| --- | --- | --: | --: | --- | --- | --- |"


class Target(NamedTuple):
    measured: str = ""
    wanted: str = ""
    met: bool | None = None


class Row(NamedTuple):
    what: str
    door: str = ""
    cost: Cost | None = None
    target: Target = Target()

    def __str__(self) -> str:
        figures = [f"{self.cost.seconds:.2f}", f"{self.cost.megabytes:,.0f}"] if self.cost else ["", ""]
        met = {True: "yes", False: "**no**", None: ""}[self.target.met]
        return f"| {' | '.join([self.what, self.door, *figures, self.target.measured, self.target.wanted, met])} |"


def at_most(value: float, most: float, unit: str) -> Target:
    return Target(f"{round(value, 2):,g} {unit}", f"at most {most:,g}", value <= most)


def at_least(value: float, least: float, unit: str) -> Target:
    return Target(f"{value:.0f} {unit}", f"at least {least:g}", value >= least)


def ratio(value: float, reference: float | None, most: float, name: str) -> Target:
    """`reference` is None where the peer was not given."""
    if reference is None:
        return Target(f"{name}: not run", f"at most {most:g}")
    return at_most(value / reference, most, f"× {name}")


def tenfold(small: Cost, large: Cost) -> Target:
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    return Target(f"{time:.1f} × the time, {memory:.1f} × the memory", "at most 12 and 10", time <= 12 and memory <= 10)
