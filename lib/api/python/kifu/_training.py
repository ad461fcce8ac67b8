"""Arrays to train on."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from kifu import _core
from kifu._reading import Options, open_reader

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from kifu._reading import Path


class Batch(NamedTuple):
    """One entry for each move, with the position before it. A positive number stands for Black."""

    board: NDArray[np.int8]
    hands: NDArray[np.uint8]
    side: NDArray[np.int8]
    move: NDArray[np.int16]
    result: NDArray[np.int8]
    evaluation: NDArray[np.float32]


class Batches:
    """The iterator that batches() returns."""

    def __init__(self, reader: _core.Reader, go_size: int, size: int) -> None:
        self._batcher = _core.Batcher(reader, go_size)
        self._lines, self._kinds = (go_size, 0) if go_size else (9, 7)
        self._size = size
        self._lock = threading.Lock()

    @property
    def left_out(self) -> int:
        """How many games so far had an error or no result, or were of another game or size."""
        return self._batcher.left_out

    def __iter__(self) -> Batches:
        return self

    def __next__(self) -> Batch:
        # Importing NumPy takes longer than reading a thousand games, so only its users wait for it.
        import numpy as np

        with self._lock:
            board, hands, side, move, result, evaluation = self._batcher.next(self._size)
        if not side:
            raise StopIteration
        return Batch(
            np.frombuffer(board, np.int8).reshape(len(side), self._lines, self._lines),
            np.frombuffer(hands, np.uint8).reshape(len(side), 2, self._kinds),
            np.frombuffer(side, np.int8),
            np.frombuffer(move, np.int16),
            np.frombuffer(result, np.int8),
            np.frombuffer(evaluation, np.float32),
        )


def batches(
    path: Path | Iterable[Path],
    game: Literal["go", "shogi"],
    size: int = 4096,
    *,
    board_size: int = 19,
    **options: Unpack[Options],
) -> Batches:
    """Yield the main lines of games as arrays of `size` moves; the last batch may be shorter.

    `board_size` chooses the Go games. The other options are those of read().
    """
    if game not in ("go", "shogi"):
        raise ValueError(f"game is 'go' or 'shogi', not {game!r}")
    if size < 1 or board_size < 1:
        raise ValueError("size and board_size count from 1")
    return Batches(open_reader(path, options), board_size if game == "go" else 0, size)
