"""The types of the rows that a game's calls return. Their keys and values are those of the tools' JSON."""

from __future__ import annotations

from typing import Literal, TypedDict

Side = Literal["black", "white"]
Winner = Literal["black", "white", "draw"]


class Row(TypedDict):
    path: str
    index: int


class Info(Row):
    """The default columns."""

    game: Literal["go", "shogi"] | None
    format: str | None
    encoding: str | None
    black: str | None
    white: str | None
    date: str | None
    black_rank: str | None
    white_rank: str | None
    event: str | None
    size: str | None
    rules: str | None
    handicap: str | None
    komi: float | None
    winner: Winner | None
    ending: str | None
    moves: int | None
    nodes: int | None
    errors: int
    start: str | None
    final: str | None
    hash: str | None


class Move(Row):
    move: int
    color: Side
    play: str
    position: str
    seconds: float | None
    evaluation: float | None
    winner: Winner | None


class Hint(TypedDict):
    move: int
    play: str
    line: int
    kind: str
    message: str


class Finding(Row):
    line: int
    column: int
    move: int | None
    variation: int
    rule: str
    severity: Literal["note", "warning", "error"]
    message: str
    position: str | None
    hints: list[Hint]
    fixable: bool


# `from` is a keyword, so a class cannot have it.
_Anchors = TypedDict("_Anchors", {"from": list[str]})


class Shape(Row, _Anchors):
    variation: int
    move: int
    color: Side
    point: str
    tag: str
    label: str
    tags: list[str]
    height: int | None
    distance: int | None


class Match(Row):
    variation: int
    move: int
    next: str | None


class Solution(Row):
    verdict: str
    line: list[str]
    nodes: int
    variation: int
    moves: list[str] | None
    has_every_move: bool | None


class Defect(TypedDict):
    kind: str
    move: int | None
    line: list[str]


class Soundness(Row):
    verdict: Literal["sound", "unsound", "unknown"]
    length: int | None
    faults: list[Defect]
    flaws: list[Defect]
    unchecked: str | None
    variation: int
    nodes: int


class Score(Row):
    dead: list[str]
    margin: float | None
    sure: bool
    margin_low: float | None
    margin_high: float | None
