from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Cell
from ._maze import Direction, Edit, Maze, Remark, maze_of
from ._picture import Drawable
from ._words import fault, misuse

Entry = tuple[Cell, Cell]
"""A move into a trap: the cell where it begins, and the cell where it ends."""


@dataclass(frozen=True)
class Finding:
    """One reason why a maze is not clean, such as a "trap", or that it is "unsolvable"."""

    code: str
    cell: Cell | None
    """Where a trap's point of no return ends, or the reachable cell nearest to the goal."""
    message: str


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


def _choice_of(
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


class Result(Drawable):
    """What all results have. `print` gives the program's report, and a notebook the picture."""

    _report: _native.Report

    def __init__(self, report: _native.Report) -> None:
        self._report = report
        self._game = report.game

    @property
    def maze(self) -> Maze:
        return maze_of(self._game)

    @cached_property
    def findings(self) -> list[Finding]:
        """All that keeps the maze from being clean, as `print` lists it. Only `check` has any."""
        return [Finding(*fields) for fields in self._report.findings()]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What the answer depends on. If there are any, all else is of the likelier readings."""
        return [
            Doubt(code, message, cell, file, line, [_choice_of(*each) for each in choices])
            for (code, message, cell, file, line), choices in self._report.doubts()
        ]

    @property
    def warnings(self) -> list[Remark]:
        """Those of the maze, and those that only its result can give."""
        return self.maze.warnings

    @property
    def notes(self) -> list[Remark]:
        return self.maze.notes

    def to_json(self) -> str:
        """The line that the program prints as JSON."""
        return self._report.to_json().rstrip("\n")

    def to_annotations(self) -> str:
        """Workflow commands, which show findings beside the files of a GitHub pull request."""
        return self._report.to_annotations()

    def __bool__(self) -> bool:
        raise misuse("no_truth_value")

    def __str__(self) -> str:
        return self._report.to_text().rstrip("\n")


class CheckResult(Result):
    """Where the player can get stuck. Its arrays are indexed `[y, x]`."""

    def __init__(self, report: _native.Report) -> None:
        super().__init__(report)
        self.verdict = report.verdict
        """One of "clean", "traps", "unsolvable", "broken", "unchecked" and "skipped"."""
        self.clean = self.verdict == "clean"
        self.solvable = report.solvable
        self.reachable_cells, self.trap_cells, self.allowed_cells, self.traps_truncated = (
            report.counts
        )
        self.unreachable_goals, self.unreachable_keys, self.unreachable_maps = report.unreachable

    @cached_property
    def traps(self) -> list[Trap]:
        """The nearest first, up to `max_traps`. A world lists its largest."""
        return [
            Trap(*(*fields, [Event(*each) for each in events]))
            for fields, events in self._report.traps()
        ]

    @cached_property
    def breaches(self) -> list[Breach]:
        """The largest first, up to `max_traps`."""
        return [Breach(*fields) for fields in self._report.breaches()]

    @property
    def approach(self) -> Approach | None:
        """How close the player gets, if the maze is unsolvable."""
        fields = self._report.approach
        return Approach(*fields) if fields else None

    @cached_property
    def reachable(self) -> NDArray[np.bool_]:
        """The cells on which the player can come to rest."""
        return self._report.reachable()

    @cached_property
    def winning(self) -> NDArray[np.bool_]:
        """The cells that lead to a goal. With keys or forced moves, only the reachable ones."""
        return self._report.winning()

    @cached_property
    def trapped(self) -> NDArray[np.bool_]:
        """The cells of all traps, listed or not, allowed or not. All false if unsolvable."""
        return self._report.trapped()

    @cached_property
    def allowed(self) -> NDArray[np.bool_]:
        """The cells of deliberate traps."""
        return self._report.allowed()

    def __repr__(self) -> str:
        return (
            f"<CheckResult {self.verdict!r}, trap_cells={self.trap_cells}, "
            f"reachable_cells={self.reachable_cells}>"
        )


class SolveResult(Result):
    """The three walks. `shortest` is None if no goal can be reached."""

    def __init__(self, report: _native.Report) -> None:
        super().__init__(report)
        shortest, left, right = report.walks()
        self.shortest = Path(*shortest) if shortest else None
        self.left = Walk(*left)
        self.right = Walk(*right)

    @cached_property
    def distances(self) -> NDArray[np.int64]:
        """For each `[y, x]`, the fewest moves from a start to rest there; -1 if there is no way."""
        distances = self._report.distances()
        if distances is None:
            raise fault("no_distances")
        return distances

    def __repr__(self) -> str:
        left, right = (
            w.moves if w.outcome == "arrived" else w.outcome for w in (self.left, self.right)
        )
        shortest = self.shortest.moves if self.shortest else None
        caveat = "'unchecked', " if self.doubts else ""
        return f"<SolveResult {caveat}shortest={shortest}, left={left!r}, right={right!r}>"


class FixResult(Result):
    """The fewest edits that were found to make a maze clean.

    `edits` is empty for a clean maze, and None if no fix was found. No fix has fewer than
    `lower_bound`, which is None if none exists. `minimal` says that the search settled it.
    """

    def __init__(self, report: _native.Report) -> None:
        super().__init__(report)
        edits, self.minimal, self.lower_bound = report.fix()
        self.edits = None if edits is None else [Edit(*fields) for fields in edits]
        self.verdict = report.verdict
        """Of the maze as it came."""

    @cached_property
    def fixed(self) -> Maze | None:
        """The maze after the edits."""
        return None if self.edits is None else self.maze.edited(self.edits)

    def rewritten(self) -> bytes:
        """The file of a maze read with `keep_text`, with only the edits' glyphs changed."""
        if self.edits is None:
            raise fault("no_fix")
        return self._report.rewritten()

    def __repr__(self) -> str:
        edits = None if self.edits is None else len(self.edits)
        return f"<FixResult {self.verdict!r}, edits={edits}, minimal={self.minimal}>"
