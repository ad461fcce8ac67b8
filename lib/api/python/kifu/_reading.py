"""Games from paths and from memory."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TypedDict

from kifu import _core

if TYPE_CHECKING:
    from typing_extensions import Unpack

    Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]


class Options(TypedDict, total=False):
    """The options of the tools that have these names; `format` is --from, and `threads` is -j.

    `shard=(I, N)` takes every N-th game, so even one file is shared out evenly.
    """

    format: str
    encoding: str
    exclude: str | Iterable[str]
    where: str | Iterable[str]
    player: str | Iterable[str]
    shard: tuple[int, int]
    threads: int


def _listed(texts: str | Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def check_options(options: Options) -> Options:
    """Return them with lists in the place of other iterables, so that they can be used again."""
    for name in options.keys() - Options.__optional_keys__:
        raise TypeError(f"there is no option {name!r}")
    part, parts = options.get("shard", (1, 1))
    if not 1 <= part <= parts:
        raise ValueError("a shard is part I of N, with I from 1 to N")
    for key in ("exclude", "where", "player"):
        if key in options:
            options[key] = _listed(options[key])
    return options


def _core_options(options: Options) -> _core.InputOptions:
    check_options(options)
    return _core.InputOptions(
        options.get("format", ""),
        options.get("encoding", ""),
        _listed(options.get("exclude", ())),
        _listed(options.get("where", ())),
        _listed(options.get("player", ())),
        options.get("shard", (1, 1)),
        options.get("threads", 0),
    )


def open_reader(path: Path | Iterable[Path], options: Options) -> _core.Reader:
    paths = [path] if isinstance(path, (str, bytes, os.PathLike)) else path
    return _core.Reader([os.fsencode(each) for each in paths], _core_options(options))


def read(path: Path | Iterable[Path], **options: Unpack[Options]) -> Iterator[_core.Game]:
    """Yield the games of files, folders and archives, one at a time. They are parsed on all cores.

    A faulty record is a game whose lint() says what is wrong. A path that cannot be read raises OSError when its turn
    comes, and the iterator can go on after that.
    """
    return open_reader(path, options)


def parse(data: bytes | bytearray | memoryview | str, **options: Unpack[Options]) -> list[_core.Game]:
    """Return the games in the contents of one uncompressed file."""
    if isinstance(data, str):
        # The text is decoded already, whatever charset it declares.
        options["encoding"] = "UTF-8"
        data = data.encode()
    return _core.parse(memoryview(data).tobytes(), _core_options(options))
