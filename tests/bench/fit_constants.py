"""Run by scripts/fit. It builds the tools once more, with the constants of one folder read from the environment."""

import argparse
import json
import math
import os
import random
import re
import shlex
import statistics
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

Row = dict[str, Any]
Values = dict[str, int]

CONSTANT = re.compile(r"^constexpr (?:int (\w+) = (-?[\d']+)|Weight (\w+)\{(-?\d+), (-?\d+)\});", re.MULTILINE)
# Their constants decide what the answer is. With fewer nodes as the aim, a fit would make them wrong.
FIXED = ("frame.cpp", "life_solver.cpp")
READER = """#include <cstdlib>
static int fitted(const char* name) { return std::atoi(std::getenv(name)); }
"""


def rows_of(*command: str | Path, values: Values) -> list[Row]:
    environment = os.environ | {f"KIFU_FIT_{name}": str(value) for name, value in values.items()}
    done = subprocess.run([*command, "--quiet", "--format", "jsonl"], stdout=subprocess.PIPE, env=environment)
    # A value can be out of its range, as a divisor of 0 is.
    return [json.loads(line) for line in done.stdout.splitlines()] if done.returncode in (0, 1) else []


def cost_of_searches(rows: list[Row], _games: list[Row]) -> float:
    """The geometric mean of the nodes. A search that is not decided counts four times."""
    return statistics.geometric_mean((row["nodes"] + 100) * (4 if row["verdict"] == "unknown" else 1) for row in rows)


def cost_of_counts(rows: list[Row], games: list[Row]) -> float:
    """In per cent: the counts that miss the result by over a point, half of those that miss it at all, and the sure
    ones whose range misses it. A tenth of the counts that are not sure is added, or none would be."""

    def cost(row: Row, margin: float) -> float:
        miss = math.inf if row["margin"] is None else abs(row["margin"] - margin)
        is_false = row["sure"] and miss < math.inf and not row["margin_low"] <= margin <= row["margin_high"]
        return float((miss > 1) + (miss > 0) / 2 + is_false + (not row["sure"]) / 10)

    margins = {
        (game["path"], game["index"]): game["margin"] * (-1 if game["winner"] == "white" else 1)
        for game in games
        if game["margin"] is not None
    }
    named = (((row["path"], row["index"]), row) for row in rows)
    return 100 * statistics.mean(cost(row, margins[name]) for name, row in named if name in margins)


class Job(NamedTuple):
    folder: str
    options: list[str]
    cost: Callable[[list[Row], list[Row]], float]


JOBS = {
    "counts": Job("count", ["--count"], cost_of_counts),
    "life": Job("life", ["--nodes", "100000"], cost_of_searches),
    "mates": Job("mate", ["--nodes", "100000"], cost_of_searches),
}


def build_variant(build: Path, folder: str) -> tuple[Path, Values]:
    """Returns the program, and the values that the constants have in the source."""
    values: Values = {}

    def read(name: str, value: str) -> str:
        values[name] = int(value.replace("'", ""))
        return f'fitted("KIFU_FIT_{name}")'

    def as_variable(match: re.Match[str]) -> str:
        number, value, weight, first, second = match.groups()
        if number:
            return f"const int {number} = {read(number, value)};"
        return f"const Weight {weight}{{{read(weight + '__0', first)}, {read(weight + '__1', second)}}};"

    work = build / "fit" / folder
    work.mkdir(parents=True, exist_ok=True)
    sources = sorted((Path(__file__).parents[2] / "lib/analysis" / folder).glob("*.cpp"))
    texts = (
        path.read_text() if path.name in FIXED else CONSTANT.sub(as_variable, path.read_text()) for path in sources
    )
    (work / "all.cpp").write_text(READER + "".join(texts))
    commands = subprocess.check_output(["ninja", "-t", "commands", "bin/kifu"], cwd=build, text=True).splitlines()
    compiler, *flags = next(shlex.split(line) for line in commands if f"_analysis_{folder}_cxx.cxx.o -c" in line)
    subprocess.run([compiler, *flags[: flags.index("-MD")], "-w", "-c", "all.cpp"], cwd=work, check=True)
    # With the object before the libraries, the linker has no use for their copy of the folder.
    link = shlex.split(commands[-1].split("&&")[1])
    output = link.index("-o")
    link[output : output + 2] = [str(work / "all.o"), "-o", str(work / "kifu")]
    subprocess.run(link, cwd=build, check=True)
    return work / "kifu", values


def show_each(names: list[str], values: Values, cost_of: Callable[[Values], float]) -> None:
    """A heuristic is off at one of the two ends. If that costs nothing, it can go."""
    usual = cost_of(values)
    print(f"cost {usual:.2f}; its change with each constant at 0, and at four times its value:")
    for name in names:
        low, high = (cost_of(values | {name: value}) - usual for value in (0, 4 * values[name] or 4))
        print(f"{name:32}{values[name]:8}{low:+10.2f}{high:+10.2f}", flush=True)


def fit(names: list[str], values: Values, cost_of: Callable[[Values], float], trials: int) -> None:
    """Changes a few constants at a time, and keeps a change that lowers the cost."""
    dice = random.Random(1)
    best, least = values, cost_of(values)
    print(f"cost {least:.2f}", flush=True)
    for trial in range(trials):
        changed = dice.sample(names, math.ceil(len(names) / 16))
        tried = best | {name: best[name] + round(dice.gauss(0, 2 + abs(best[name]) / 4)) for name in changed}
        if (cost := cost_of(tried)) < least:
            best, least = tried, cost
            print(f"cost {least:.2f} after {trial + 1} trials", flush=True)
    for name in names:
        if best[name] != values[name]:
            print(f"{name}: {values[name]} -> {best[name]}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit")
    parser.add_argument("build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("paths", nargs="+", help="counted games with their results, or problems")
    parser.add_argument("--only", default="", metavar="REGEX", help="the constants to change; all by default")
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--each", action="store_true", help="take out each constant in turn, and fit nothing")
    arguments = parser.parse_intermixed_args()
    job = JOBS[arguments.job]
    program, values = build_variant(arguments.build.resolve(), job.folder)
    games = rows_of(program, "info", "--columns", "path,index,winner,margin", *arguments.paths, values=values)

    def cost_of(tried: Values) -> float:
        rows = rows_of(program, "solve", *job.options, *arguments.paths, values=tried)
        return job.cost(rows, games) if rows else math.inf

    names = [name for name in values if re.search(arguments.only, name)]
    if not names or cost_of(values) == math.inf:
        parser.error("there is no such constant, or no record to solve")
    if arguments.each:
        show_each(names, values, cost_of)
    else:
        fit(names, values, cost_of, arguments.trials)


if __name__ == "__main__":
    main()
