from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Self, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Cell, Legend, levels_of
from ._picture import Drawable
from ._words import fault, misuse

Direction = Literal["up", "right", "down", "left"]

_TEXT_LEGEND = _native.text_legend()


class Limits(TypedDict, total=False):
    """`threads` is one a core by default; small mazes use one. The search for a shortest route may
    try `max_key_sets` (65,536) sets of keys. A search over keys, or a fix, may take `max_memory`
    (2**30) bytes."""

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


class Maze(Drawable, Immutable):
    """An immutable maze. Make one with `from_rows`, `from_array`, `read` or `parse`."""

    def __init__(self) -> None:
        raise misuse("no_constructor")

    @classmethod
    def _of(cls, game: _native.Game) -> Self:
        maze = object.__new__(cls)
        maze._game = game
        return maze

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
        return Maze._of(
            _native.from_array(*levels_of(array, ("height", "width"), legend, starts, goals))
        )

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
        return None if self._game.file in ("-", "<maze>", "<world>") else self._game.file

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
        return self._game.traits(cell)

    def thin_walls(self, cell: Cell) -> list[str]:
        """The sides of the cell that are blocked both ways."""
        return self._game.thin_walls(cell)

    def walk(self, start: Cell, route: str) -> list[Cell]:
        """The start, and the cell where each move of a route such as "RRD" ends."""
        return self._game.walk(start, route)

    def edited(self, edits: Iterable[Edit]) -> Self:
        """A copy with these edits."""
        return self._of(self._game.edited([(each.kind, each.cell, each.side) for each in edits]))

    def __repr__(self) -> str:
        name = "".join(f" {part!r}" for part in (self.file, self.level) if part)
        starts, goals = (_some(cells) for cells in (self.starts, self.goals))
        return f"<Maze{name} {self.width}x{self.height}, starts={starts}, goals={goals}>"


def _some(cells: list[Cell]) -> str:
    return str(cells) if len(cells) < 4 else f"[{cells[0]} and {len(cells) - 1} more]"


def game_of(maze: Maze) -> _native.Game:
    if not isinstance(maze, Maze):
        raise misuse("no_maze", type(maze).__name__)
    return maze._game


class World(Maze):
    """Several mazes as one, joined by their `warp=MAP:X,Y` tiles, with one set of keys.

    Its maps lie one under another in one grid. The cells and arrays of results are of that grid;
    `locate` and `find` translate. `starts` and `goals` are addresses: "MAP:X,Y", "MAP:NAME" or
    "MAP". Maps whose `corners` put them edge to edge are a step apart. The player begins with the
    keys of `have`.
    """

    def __init__(
        self,
        maps: Mapping[str, Maze],
        *,
        starts: Sequence[str] = (),
        goals: Sequence[str] = (),
        corners: Mapping[str, Cell] | None = None,
        have: Sequence[str] = (),
    ) -> None:
        corners = corners or {}
        if not isinstance(maps, Mapping) or isinstance(starts, str) or isinstance(goals, str):
            raise misuse("bad_world")
        if strays := corners.keys() - maps.keys():
            raise fault("stray_corners", strays)
        members = [(name, game_of(maze), corners.get(name)) for name, maze in maps.items()]
        self._game = _native.join(members, starts, goals, have)

    @property
    def names(self) -> list[str]:
        return self._game.names()

    def locate(self, cell: Cell) -> tuple[str, Cell]:
        """The map that a cell of the world is on, and the cell there."""
        number, own = self._game.locate(cell)
        return self.names[number], own

    def find(self, address: str) -> Cell:
        """The cell of the world at an address."""
        return self._game.find(address)

    def __repr__(self) -> str:
        return f"<World of {len(self.names)} maps>"


def maze_of(game: _native.Game) -> Maze:
    return (World if game.is_world else Maze)._of(game)


class Player(Immutable):
    """Somebody at rest in a maze, at first on one of its starts. Immutable."""

    def __init__(self, maze: Maze, start: Cell | None = None, **limits: Unpack[Limits]) -> None:
        self._player = _native.player(game_of(maze), {"start": start, **limits})

    def moved(self, direction: str) -> "Player | None":
        """After a move such as "up", "U" or "action", and all it forces. None if it is illegal."""
        after = self._player.moved(direction)
        if after is None:
            return None
        player = object.__new__(Player)
        player._player = after
        return player

    @property
    def cell(self) -> Cell:
        return self._player.cell

    @property
    def crossed(self) -> list[Cell]:
        """The cells that the last move touched."""
        return self._player.crossed

    @property
    def keys(self) -> list[str]:
        return self._player.keys

    @property
    def can_win(self) -> bool:
        """Whether a goal can still be reached. One search serves all who came from one player."""
        return self._player.can_win()

    def __repr__(self) -> str:
        return f"<Player at {self.cell}, keys={self.keys}>"
