from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Cell, Legend, as_array, levels_of, require_legend
from ._origin import Origin, Source
from ._picture import Drawable
from ._plain import plain
from ._words import fault, misuse, refusal

Direction = Literal["up", "right", "down", "left"]
DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")
"""In the order of the masks of moves."""

_TEXT_LEGEND = _native.text_legend()


class Limits(TypedDict, total=False):
    """`threads` is one a core by default; small mazes use one. The search for a shortest route may
    try `max_key_sets` (65,536) sets of keys. A search over keys, or a fix, may take `max_memory`
    (1,024) MiB."""

    threads: int
    max_key_sets: int
    max_memory: int


@dataclass(frozen=True)
class Remark:
    """A warning or a note. It has a `file` if it is about another one, such as a config."""

    code: str
    message: str
    cell: Cell | None
    file: str | None
    line: int | None


@dataclass(frozen=True)
class Edit:
    """Opens a cell, or the thin wall on one `side` of it; or makes the cell a wall."""

    kind: Literal["open", "close"]
    cell: Cell
    side: Direction | None = None


class Immutable:
    """It is its own copy, so that whatever holds it can be copied."""

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


def _from_array(
    array: ArrayLike, legend: Legend, starts: ArrayLike | None, goals: ArrayLike | None
) -> list[_native.Game]:
    return [_native.from_array(*levels_of(array, ("height", "width"), legend, starts, goals))]


class Maze(Drawable, Immutable):
    """An immutable maze. Make one with `from_rows`, `from_array`, `read` or `parse`."""

    _origin: Origin

    def __init__(self) -> None:
        raise misuse("no_constructor")

    @classmethod
    def _of(cls, origin: Origin, game: _native.Game) -> Self:
        maze = object.__new__(cls)
        maze._origin, maze._game = origin, game
        return maze

    @cached_property
    def _game(self) -> _native.Game:
        return self._origin.game()

    @cached_property
    def _for_check(self) -> "Maze | None":
        """Only a check takes a level's starts as its goals, so it has a reading of its own."""
        if self._game.format not in ("tiled", "ldtk"):
            return None
        origin = replace(self._origin, source=self._origin.source.for_check)
        return None if origin == self._origin else Maze._of(origin, origin.game())

    def __getstate__(self) -> dict[str, Origin]:
        return {"_origin": self._origin}

    def _subject(self) -> tuple[_native.Game, None]:
        return self._game, None

    @staticmethod
    def from_array(
        array: ArrayLike,
        legend: Legend,
        *,
        starts: ArrayLike | None = None,
        goals: ArrayLike | None = None,
    ) -> "Maze":
        """A maze whose cell (x, y) is `array[y, x]`: whole numbers, booleans or single characters.

        `legend` gives each value its traits, as in `{0: "floor", 1: "wall", 2: "exit_to=down"}`.
        A value is also its cell's name, for `teleport=5`. `starts` and `goals`, each a cell or a
        list of them, replace those of the legend. The array is copied.
        """
        cells = as_array(array, "array")
        (game,) = _from_array(cells, legend, starts, goals)
        source = Source(_from_array, cells.copy(), dict(legend), plain(starts), plain(goals))
        return Maze._of(Origin(source), game)

    @staticmethod
    def from_rows(
        rows: str | Iterable[Iterable[str]],
        legend: Mapping[str, str] | None = None,
        *,
        starts: ArrayLike | None = None,
        goals: ArrayLike | None = None,
    ) -> "Maze":
        """A maze from rows with a character for each cell, or from one string of such lines.

        `#` is wall, `.` floor, `S` start, `E` goal and `^ v < >` one way, with the other glyphs of
        the text format. `legend` adds to these or replaces them, as in `{"~": "ice"}`.
        """
        if isinstance(rows, str):
            rows = rows.strip("\r\n").splitlines()
        try:
            lines = ["".join(row).rstrip("\r\n") for row in rows]
        except TypeError:
            raise fault("rows_not_text") from None
        width = len(lines[0]) if lines else 0
        for y, line in enumerate(lines):
            if len(line) != width:
                column = min(len(line), width) + 1
                raise fault("ragged_rows", len(line), width, line=y + 1, column=column)
        glyphs = np.frombuffer("".join(lines).encode("utf-32-le", "surrogatepass"), "<U1")
        require_legend({} if legend is None else legend)
        legend = {**_TEXT_LEGEND, **(legend or {})}
        return Maze.from_array(
            glyphs.reshape(len(lines), width), legend, starts=starts, goals=goals
        )

    @property
    def width(self) -> int:
        return self._game.size[0]

    @property
    def height(self) -> int:
        return self._game.size[1]

    @property
    def origin(self) -> Cell:
        """The cell at `[0, 0]` of a result's arrays: (0, 0), except in an infinite Tiled map."""
        return self._game.origin

    @property
    def starts(self) -> list[Cell]:
        return self._game.starts

    @property
    def goals(self) -> list[Cell]:
        return self._game.goals

    @property
    def file(self) -> str | None:
        """The file that it was read from, if any."""
        return self._game.file

    @property
    def format(self) -> str | None:
        """As JSON names it: "text" for rows and arrays, and None for a world."""
        return None if self._game.format == "auto" else self._game.format

    @property
    def level(self) -> str | None:
        """Its name, or its number from 1, in a format that holds several maps."""
        return self._game.level

    @property
    def warnings(self) -> list[Remark]:
        """What may be wrong with it."""
        return [Remark(*fields) for fields in self._game.warnings]

    @property
    def notes(self) -> list[Remark]:
        """What was assumed in reading it."""
        return [Remark(*fields) for fields in self._game.notes]

    def traits(self, cell: Cell) -> str:
        """What the cell does to the player, such as "ice key=red"."""
        return self._game.traits(plain(cell))

    def thin_walls(self, cell: Cell) -> list[Direction]:
        """The sides of the cell that are blocked both ways."""
        return self._game.thin_walls(plain(cell))

    def walk(self, start: Cell, route: str) -> list[Cell]:
        """The start, and the cell where each move of a route such as "RRD" ends."""
        return self._game.walk(plain(start), route)

    def edited(self, edits: Iterable[Edit]) -> Self:
        """A copy with these edits."""
        listed = list(edits) if isinstance(edits, Iterable) else [None]
        if not all(isinstance(each, Edit) for each in listed):
            raise refusal("edits", edits)
        fields = tuple(plain((each.kind, each.cell, each.side)) for each in listed if each)
        origin = replace(self._origin, edits=self._origin.edits + fields)
        return self._of(origin, self._game.edited(fields))

    def __repr__(self) -> str:
        name = "".join(f" {part!r}" for part in (self.file, self.level) if part)
        starts, goals = (_some(cells) for cells in (self.starts, self.goals))
        return f"<Maze{name} {self.width}x{self.height}, starts={starts}, goals={goals}>"


def _some(cells: list[Cell]) -> str:
    return str(cells) if len(cells) < 4 else f"[{cells[0]} and {len(cells) - 1} more]"


def require_maze(maze: object) -> Maze:
    if not isinstance(maze, Maze):
        raise misuse("no_maze", type(maze).__name__)
    return maze


def as_analysed(maze: object, kind: str) -> Maze:
    """The maze as the program would read it for this analysis."""
    given = require_maze(maze)
    return (given._for_check or given) if kind in ("check", "fix") else given
