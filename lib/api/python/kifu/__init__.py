"""Read, check, convert and study Go and shogi records. Names and values are those of the kifu tools' JSON."""

from kifu import rows
from kifu._core import Editor, Game, IllegalMove, Node, Position, __version__
from kifu._reading import parse, read
from kifu._training import Batch, Batches, batches


class LossWarning(UserWarning):
    """A format could not hold all of a game."""


__all__ = [
    "Batch",
    "Batches",
    "Editor",
    "Game",
    "IllegalMove",
    "LossWarning",
    "Node",
    "Position",
    "__version__",
    "batches",
    "parse",
    "read",
    "rows",
]
