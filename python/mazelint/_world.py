from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Cell, as_array
from ._maze import Maze, require_maze
from ._origin import Origin, Source
from ._plain import plain
from ._words import fault, misuse, refusal

_Value = TypeVar("_Value", bound=np.generic)


def _join(members: list[tuple[str, Maze, Any]], keywords: dict[str, Any]) -> list[_native.Game]:
    games = [(name, maze._game, corner) for name, maze, corner in members]
    return [_native.join(games, dict(keywords))]


class World(Maze):
    """Several mazes as one, joined by their `warp=MAP:X,Y` tiles, with one set of keys.

    Its maps lie one under another in one grid. The cells and arrays of results are of that grid;
    `locate`, `find` and `split` translate. `starts` and `goals` are addresses: "MAP:X,Y",
    "MAP:NAME" or "MAP". Maps whose `corners` put them edge to edge are a step apart. The player
    begins with the keys of `have`.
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
        if not isinstance(maps, Mapping) or isinstance(starts, str) or isinstance(goals, str):
            raise misuse("bad_world")
        if not isinstance(corners, Mapping | None):
            raise refusal("corners", corners)
        corners = corners or {}
        if strays := corners.keys() - maps.keys():
            raise fault("stray_corners", strays)
        members = [
            (name, require_maze(maze), plain(corners.get(name))) for name, maze in maps.items()
        ]
        source = Source(_join, members, plain({"starts": starts, "goals": goals, "have": have}))
        self._origin, (self._game,) = Origin(source), source.make()

    @cached_property
    def _extents(self) -> list[tuple[str, Cell, Cell, tuple[int, int]]]:
        return self._game.extents()

    @property
    def names(self) -> list[str]:
        """Those of its maps, in order. Maps of one name are told apart by their folders."""
        return [name for name, *_ in self._extents]

    def locate(self, cell: Cell) -> tuple[str, Cell]:
        """The map that a cell of the world is on, and the cell there."""
        number, own = self._game.locate(plain(cell))
        return self._extents[number][0], own

    def find(self, address: str | tuple[str, Cell]) -> Cell:
        """The cell of the world at an address, or at what `locate` gave."""
        if not isinstance(address, tuple | list) or len(address) != 2:
            return self._game.find(address)
        name, cell = plain(address)
        if name not in (names := self.names):
            raise fault("no_such_map", repr(name))
        return self._game.cell_of(names.index(name), cell)

    def split(self, array: NDArray[_Value]) -> dict[str, NDArray[_Value]]:
        """An array `[y, x, ...]` of the world's grid, as a view for each map."""
        whole = as_array(array, "array")
        if whole.shape[:2] != (self.height, self.width):
            raise fault("misshapen_cells", whole.shape, (self.height, self.width))
        return {
            name: whole[y : y + height, x : x + width]
            for name, (x, y), _, (width, height) in self._extents
        }

    def __repr__(self) -> str:
        return f"<World of {len(self.names)} maps>"


def maze_of(origin: Origin, game: _native.Game) -> Maze:
    return (World if game.is_world else Maze)._of(origin, game)
