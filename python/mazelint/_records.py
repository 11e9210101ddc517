"""What results consist of."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._arrays import Cell
from ._maze import Direction, Remark

Verdict = Literal["clean", "traps", "unsolvable", "broken", "unchecked", "skipped"]

Entry = tuple[Cell, Cell]
"""A move into a trap: the cell where it begins, and the cell where it ends."""


@dataclass(frozen=True)
class Finding:
    """One reason why a maze is not clean, such as a "trap", or that it is "unsolvable"."""

    code: str
    cell: Cell | None
    """Where a trap's point of no return ends, or the reachable cell nearest to the goal."""
    message: str
    map: str | None = field(repr=False)
    """In a world, the name of the cell's map."""
    cell_in_map: Cell | None = field(repr=False)
    file: str | None = field(repr=False)
    others: list[Cell] = field(repr=False)
    """In a world, where the same cause gives more findings, which are not listed."""
    size: int | None = field(repr=False)
    """The number of its cells, if it is a trap or a `Breach`."""
    route: str | None = field(repr=False)
    """A way there from `start`, if it has one."""
    start: Cell | None = field(repr=False)


@dataclass(frozen=True)
class Choice:
    """One way to settle a doubt. It has either lines for the config, or arguments for `read`."""

    message: str
    gives: str | None
    """The verdict with this choice, if it was tried."""
    config: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Doubt(Remark):
    """Something that mazelint cannot interpret, and that the answer depends on."""

    choices: list[Choice]
    """The first is the likelier."""


def choice_of(
    message: str, gives: str | None, config: str, options: dict[str, list[str]]
) -> Choice:
    arguments: dict[str, Any] = {}
    for name, values in options.items():
        if name == "format":
            arguments[name] = values[0]
        else:
            pairs = ((value[0], *value[1:].split("=", 1)) for value in values)
            arguments["legend" if name == "tiles" else name] = {
                first + rest: meaning for first, rest, meaning in pairs
            }
    return Choice(message, gives, config, arguments)


@dataclass(frozen=True)
class Event:
    """A change to the player's keys on the way into a trap."""

    kind: Literal["take", "unlock", "lose", "switch-on", "switch-off"]
    key: str
    cell: Cell
    move: int
    """Counted from 1. What lies on the start has 0."""


@dataclass(frozen=True)
class Trap:
    """A group of cells that the player can reach, and from which no goal can be reached."""

    size: int
    entry: Entry | None
    """The route's last move, the point of no return. None where a start is itself trapped."""
    route: str
    """A way in from `start`, as the letters U, D, L and R."""
    start: Cell
    cells: list[Cell] = field(repr=False)
    """The first 1,000, in reading order."""
    bounds: tuple[Cell, Cell] = field(repr=False)
    keys: list[str] = field(repr=False)
    """Those held at the route's end."""
    missing_keys: list[str] = field(repr=False)
    """Those that could have been fetched first, and with which the route's end is no trap."""
    entry_count: int = field(repr=False)
    entries: list[Entry] = field(repr=False)
    """The first 1,000 ways in, as `allow` takes them."""
    allowed: str | None = field(repr=False)
    """The reason, if the trap is deliberate."""
    maps: list[str] = field(repr=False)
    """In a world, the names of the maps that it has cells in."""
    shortest: bool = field(repr=False)
    """False if there were too many sets of keys to prove that no route is shorter."""
    safe_moves: list[Direction] = field(repr=False)
    """The moves that could have been made in place of the last one, and lose nothing."""
    events: list[Event] = field(repr=False)


@dataclass(frozen=True)
class Breach:
    """Neighbouring cells that do not keep to their `visit`, `off_limits` or `after`."""

    code: Literal["unreachable", "out-of-bounds", "too-early"]
    cell: Cell
    """The one that is entered first or, if none is, the first in reading order."""
    size: int
    route: str | None
    """A way from `start` whose last move touches `cell`. None if it is unreachable."""
    start: Cell | None
    cells: list[Cell] = field(repr=False)
    """The first 1,000, in reading order."""
    missing_keys: list[str] = field(repr=False)
    """Those of `after` that the route arrives without."""


@dataclass(frozen=True)
class Approach:
    """The reachable cell nearest to a goal that cannot be reached, and a way there."""

    cell: Cell
    goal: Cell
    route: str
    start: Cell
    shortest: bool = field(default=True, repr=False)


@dataclass(frozen=True)
class Path:
    """A shortest way from any start to any goal."""

    moves: int
    route: str
    start: Cell


@dataclass(frozen=True)
class Walk:
    """What a wall follower does. One that loops has no `moves`, and a route to its first repeat."""

    outcome: Literal["arrived", "stuck", "loops"]
    moves: int | None
    route: str
    start: Cell
    end: Cell


@dataclass(frozen=True, eq=False)
class Guide:
    """What a player on each cell `[y, x]` can do."""

    moves_to_goal: NDArray[np.int64]
    """The fewest moves that win, or -1 if none do."""
    safe_moves: NDArray[np.bool_]
    """For each of `DIRECTIONS` on the last axis, whether the player can go, and still win."""
    winning: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class MapResult:
    """One map's part of a world's `CheckResult`. Its arrays are indexed `[y, x]` from `origin`."""

    name: str
    reachable_cells: int
    trap_cells: int
    findings: list[Finding] = field(repr=False)
    origin: Cell = field(repr=False)
    reachable: NDArray[np.bool_] = field(repr=False)
    winning: NDArray[np.bool_] = field(repr=False)
    trapped: NDArray[np.bool_] = field(repr=False)
    allowed: NDArray[np.bool_] = field(repr=False)
