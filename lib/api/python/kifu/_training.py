"""Arrays to train on."""

from __future__ import annotations

import itertools
import operator
import os
import random
import threading
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from kifu import _core
from kifu._reading import Options, check_options, open_reader

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from kifu._reading import Path

    Source = Path | Iterable[Path] | Iterable[_core.Game]


class Batch(NamedTuple):
    """One entry for each move, with the position before it. A positive number stands for Black."""

    board: NDArray[np.int8]
    hands: NDArray[np.uint8]
    side: NDArray[np.int8]
    move: NDArray[np.int16]
    result: NDArray[np.int8]
    evaluation: NDArray[np.float32]
    game: NDArray[np.int64]
    number: NDArray[np.int32]
    komi: NDArray[np.float32]
    ranks: NDArray[np.float32]
    ratings: NDArray[np.float32]
    ko: NDArray[np.int16]
    last_moves: NDArray[np.int16]


class _Plan(NamedTuple):
    """The arguments of batches(). `go_size` is 0 for shogi."""

    source: Iterable[Any]
    has_games: bool
    go_size: int
    size: int
    seed: int | None
    buffer: int
    options: Options


def _own_games(plan: _Plan) -> Iterator[tuple[int, _core.Game]]:
    part, parts = plan.options.get("shard", (1, 1))
    numbered = itertools.islice(enumerate(plan.source), part - 1, None, parts)
    if plan.seed is None or not isinstance(plan.source, Sequence):
        return numbered
    shuffled = list(numbered)
    random.Random(plan.seed).shuffle(shuffled)
    return iter(shuffled)


class Batches:
    """The iterator that batches() returns. A pickled copy goes on from the same batch."""

    def __init__(self, plan: _Plan, given: int = 0) -> None:
        self._plan = plan
        self._source = _own_games(plan) if plan.has_games else open_reader(plan.source, plan.options)
        self._batcher = _core.Batcher(plan.go_size)
        self._given = given
        self._process: int | None = None
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type[Batches], tuple[_Plan, int]]:
        if isinstance(self._plan.source, Iterator):
            raise TypeError("batches of an iterator cannot be pickled; give paths or a list of games")
        return Batches, (self._plan, self._given)

    @property
    def left_out(self) -> int:
        """How many games so far had an error or no result, or were of another game or size."""
        return self._batcher.left_out

    def __iter__(self) -> Batches:
        return self

    def _take(self) -> None:
        plan = self._plan
        wanted = plan.size if plan.seed is None else max(plan.size, plan.buffer)
        if isinstance(self._source, _core.Reader):
            self._batcher.fill(self._source, wanted)
        elif len(self._batcher) < wanted:
            for number, game in self._source:
                self._batcher.add(game, number)
                if len(self._batcher) >= wanted:
                    break
        self._batcher.take(plan.size, plan.seed)

    def __next__(self) -> Batch:
        # Before the lock, which a thread of the parent may have held for ever.
        self._process = self._process or os.getpid()
        if self._process != os.getpid():
            raise OSError("these batches were started in another process; open new ones after fork")
        with self._lock:
            while self._batcher.taken <= self._given:
                self._take()
            batch = self._batch_of(self._batcher.latest())
            self._given += 1
            return batch

    def _batch_of(self, memory: tuple[bytearray, ...]) -> Batch:
        # Importing NumPy takes longer than reading a thousand games, so only its users wait for it.
        import numpy as np

        count = len(memory[Batch._fields.index("side")])
        if count == 0:
            raise StopIteration
        lines, kinds = (self._plan.go_size, 0) if self._plan.go_size else (9, 7)
        shapes = {"board": (lines, lines), "hands": (2, kinds), "ranks": (2,), "ratings": (2,), "last_moves": (-1,)}
        types = ("i1", "u1", "i1", "i2", "i1", "f4", "i8", "i4", "f4", "f4", "f4", "i2", "i2")
        return Batch._make(
            np.frombuffer(memory[place], types[place]).reshape(count, *shapes.get(name, ()))
            for place, name in enumerate(Batch._fields)
        )


def _looked_into(source: Source) -> tuple[Iterable[Any], bool]:
    """The same items, and whether they are games. Games that come one at a time stay so."""
    if isinstance(source, (str, bytes, os.PathLike)):
        return [source], False
    items: Iterator[Any] = iter(source)
    first = list(itertools.islice(items, 1))
    has_games = bool(first) and isinstance(first[0], _core.Game)
    whole = itertools.chain(first, items)
    return (whole if has_games and not isinstance(source, Sequence) else list(whole)), has_games


def batches(
    path: Source,
    game: Literal["go", "shogi"],
    size: int = 4096,
    *,
    board_size: int = 19,
    seed: int | None = None,
    buffer: int = 250_000,
    **options: Unpack[Options],
) -> Batches:
    """Yield the main lines of games as arrays of `size` moves; the last batch may be shorter.

    `path` may also be games. `board_size` chooses the Go games. With a `seed`, each batch is drawn by chance from the
    next `buffer` moves. The other options are those of read(); games take only `shard`.
    """
    if game not in ("go", "shogi"):
        raise ValueError(f"game is 'go' or 'shogi', not {game!r}")
    if size < 1 or board_size < 1:
        raise ValueError("size and board_size count from 1")
    if seed is not None:
        seed = random.Random(str(operator.index(seed))).getrandbits(63)
    options = check_options(options)
    source, has_games = _looked_into(path)
    if has_games and (unfit := options.keys() - {"shard", "threads"}):
        raise TypeError(f"{min(unfit)!r} is an option for paths, and these are games")
    return Batches(_Plan(source, has_games, board_size if game == "go" else 0, size, seed, buffer, options))
