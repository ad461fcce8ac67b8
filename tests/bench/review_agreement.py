"""Run by scripts/measure-review: how well cheap reviews agree with a deep one about the mistakes."""

import argparse
import json
import random
import statistics
import string
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

Row = dict[str, Any]
# For each game, the numbers of its mistakes.
Mistakes = list[set[int]]

MULTIPLES = (1, 2, 3)
RESAMPLES = 2000


class Tally(NamedTuple):
    shared: int
    found: int
    wanted: int


def rows_of(*command: str | Path) -> list[Row]:
    output = subprocess.run([*command, "--quiet", "--format", "jsonl"], check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def name_of(row: Row) -> tuple[str, int]:
    return row["path"], row["index"]


def stretch_as_sgf(game: Row, moves: Sequence[Row]) -> str:
    """A Go record that starts from the position before the first of these moves."""
    lines = moves[0]["position"].split("/")
    letters = string.ascii_letters
    text = f"(;GM[1]SZ[{len(lines[0])}:{len(lines)}]RU[Japanese]KM[{game['komi'] or 0}]"
    for key, stone in (("AB", "X"), ("AW", "O")):
        points = [letters[x] + letters[y] for y, line in enumerate(lines) for x, at in enumerate(line) if at == stone]
        if points:
            text += f"{key}[{']['.join(points)}]"
    for move in moves:
        text += f";{move['color'][0].upper()}[{move['play'].replace('pass', '')}]"
    return text + ")\n"


def write_stretches(tools: Path, paths: Sequence[str], stretch: str, folder: Path) -> None:
    first, last = map(int, stretch.split("-"))
    moves: dict[tuple[str, int], list[Row]] = {}
    for move in rows_of(tools / "kifu-info", "--moves", *paths):
        if first <= move["move"] <= last:
            moves.setdefault(name_of(move), []).append(move)
    for number, game in enumerate(rows_of(tools / "kifu-info", "--game", "go", *paths)):
        if name_of(game) in moves:
            (folder / f"{number}.sgf").write_text(stretch_as_sgf(game, moves[name_of(game)]))


def is_mistake(row: Row) -> bool:
    """By the engine's figures, since our own solver adds the same mates to every pass."""
    return bool(row["points"] >= 6 if row["points"] is not None else (row["loss"] or 0) >= 10)


def mistakes_in(games: Sequence[Row], rows: Sequence[Row]) -> Mistakes:
    mistakes: dict[tuple[str, int], set[int]] = {name_of(game): set() for game in games}
    for row in filter(is_mistake, rows):
        mistakes[name_of(row)].add(row["move"])
    return list(mistakes.values())


def f1_of(tallies: Sequence[Tally]) -> float:
    return 2 * sum(game.shared for game in tallies) / max(1, sum(game.found + game.wanted for game in tallies))


def with_interval(value: float, resampled: Sequence[float], sign: str = "") -> str:
    cuts = statistics.quantiles(resampled, n=20)
    return f"{value:{sign}.2f} ({cuts[0]:{sign}.2f} to {cuts[-1]:{sign}.2f})"


def print_agreement(deep: Mistakes, passes: dict[str, Mistakes]) -> None:
    """The first pass is ours. All passes are resampled with the same games, so that their differences are paired."""
    chance = random.Random(1)
    samples = [chance.choices(range(len(deep)), k=len(deep)) for _ in range(RESAMPLES)]
    print(f"{len(deep)} games, in which the deep pass finds {sum(map(len, deep))} mistakes. Intervals are of 90%.\n")
    print("| pass | mistakes | also in the deep pass | F1 | F1 of the rounds, less this |")
    print("| --- | --- | --- | --- | --- |")
    ours: list[float] = []
    for name, mistakes in passes.items():
        tallies = [Tally(len(got & wanted), len(got), len(wanted)) for got, wanted in zip(mistakes, deep, strict=True)]
        scores = [f1_of(tallies), *(f1_of([tallies[game] for game in sample]) for sample in samples)]
        ours = ours or scores
        leads = [our - their for our, their in zip(ours, scores, strict=True)]
        lead = "" if ours is scores else with_interval(leads[0], leads[1:], "+")
        found, shared = sum(game.found for game in tallies), sum(game.shared for game in tallies)
        print(f"| {name} | {found} | {shared} | {with_interval(scores[0], scores[1:])} | {lead} |")


def measure(options: argparse.Namespace, paths: Sequence[str]) -> None:
    games = rows_of(options.tools / "kifu-info", *paths)

    def review(nodes: int, *flags: str) -> Mistakes:
        command = (options.tools / "kifu-review", "--engine", options.engine, "-j", options.jobs)
        return mistakes_in(games, rows_of(*command, "--nodes", str(nodes), *flags, *paths))

    passes = {f"rounds, {options.nodes:,}": review(options.nodes)}
    for multiple in MULTIPLES:
        passes[f"even, {multiple * options.nodes:,}"] = review(multiple * options.nodes, "--even")
    print_agreement(review(options.deep, "--even"), passes)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/measure-review", description=__doc__)
    parser.add_argument("tools", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--engine", required=True, metavar="COMMAND")
    parser.add_argument("--nodes", required=True, type=int, help="the mean nodes of the rounds")
    parser.add_argument("--deep", required=True, type=int, help="the nodes of the deep pass")
    parser.add_argument("--stretch", metavar="FIRST-LAST", help="only these moves of each Go game")
    parser.add_argument("-j", "--jobs", default="1", help="how many engines run")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="games of the engine's kind, without variations")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.stretch:
            write_stretches(options.tools, options.paths, options.stretch, Path(folder))
        measure(options, [folder] if options.stretch else options.paths)


if __name__ == "__main__":
    main()
