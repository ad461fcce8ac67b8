"""Run by scripts/bench: python_bench.py info|go|shogi PATH... does that job on one thread."""

import sys

import kifu

job, *paths = sys.argv[1:]
if job == "info":
    print(sum(1 for game in kifu.read(paths, threads=1) if game.info()))
else:
    print(sum(len(batch.move) for batch in kifu.batches(paths, "go" if job == "go" else "shogi", threads=1)))
