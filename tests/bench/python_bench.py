"""Run by scripts/bench, on one thread.

python_bench.py info|go|shogi PATH... does that job.
python_bench.py calls PATH prints the microseconds that each call takes a game, for 1, 50 and 500 games.
python_bench.py walk PATH visits the position of each node, and prints how many there were and the seconds of CPU.
"""

import contextlib
import itertools
import pickle
import sys
import time
from collections.abc import Callable, Iterable

import kifu


def walk(game: kifu.Game) -> int:
    count, waiting = 0, [game.root]
    while waiting:
        node = waiting.pop()
        try:
            node.position()
        except kifu.IllegalMove:
            continue
        waiting += node.children
        count += 1
    return count


def calls_for(kind: str | None) -> dict[str, Callable[[kifu.Game], object]]:
    is_go = kind == "go"
    query = kifu.Position.go().after("pd") if is_go else kifu.Position.shogi().after("7g7f")
    return {
        "info": lambda game: game.info(),
        "headers": lambda game: game.headers(),
        "moves": lambda game: game.moves(),
        "lint": lambda game: game.lint(),
        "tag": lambda game: game.tag(),
        "write": lambda game: game.write("sgf" if is_go else "kifu"),
        "main_line": lambda game: game.main_line(),
        "all positions": walk,
        "legal_moves": lambda game: game.root.position().legal_moves(),
        "arrays": lambda game: game.root.position().arrays(),
        "Editor": lambda game: kifu.Editor(game.root).comment("a").game(),
        "pickle": lambda game: pickle.loads(pickle.dumps(game)),
        "find": lambda game: game.find(query),
        "solve": lambda game: game.solve(move=len(game.main_line()), nodes=1000),
        "check": lambda game: game.check(nodes=1000),
        "count": lambda game: game.count(),
    }


def microseconds(call: Callable[[kifu.Game], object], games: Iterable[kifu.Game]) -> str:
    seconds = []
    for game in games:
        start = time.perf_counter()
        with contextlib.suppress(RuntimeError, kifu.IllegalMove):
            call(game)
        seconds.append(time.perf_counter() - start)
    return f"{1e6 * sum(seconds) / len(seconds):9.0f}"


def time_calls(path: str) -> None:
    most = 500
    for name, call in calls_for(next(kifu.read(path)).info()["game"]).items():
        sizes = (1, most // 10, most)
        print(f"  {name:22}", *(microseconds(call, itertools.islice(kifu.read(path, threads=1), n)) for n in sizes))


job, *paths = sys.argv[1:]
if job == "info":
    print(sum(1 for game in kifu.read(paths, threads=1) if game.info()))
elif job == "calls":
    time_calls(paths[0])
elif job == "walk":
    began = time.process_time()
    print(sum(map(walk, kifu.read(paths, threads=1))), time.process_time() - began)
else:
    print(sum(len(batch.move) for batch in kifu.batches(paths, "go" if job == "go" else "shogi", threads=1)))
