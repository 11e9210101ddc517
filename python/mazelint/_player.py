from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import Cell
from ._maze import DIRECTIONS, Direction, Immutable, Limits, Maze, require_maze
from ._plain import plain

Move = Direction | Literal["action"]

_MOVES: dict[str, Move] = {"U": "up", "R": "right", "D": "down", "L": "left", "A": "action"}


class _Beginning:
    """What all who came from one first player share, also after they were pickled together."""

    def __init__(self, maze: Maze, keywords: dict[str, Any]) -> None:
        self.maze = maze
        self._keywords = keywords

    @cached_property
    def first(self) -> _native.Player:
        return _native.player(self.maze._game, dict(self._keywords))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Beginning, (self.maze, self._keywords)


class Player(Immutable):
    """Somebody at rest in a maze. Immutable, so an old one is an undo.

    A player begins on `start`, which may be any open cell, and holds `keys` in place of those that
    a new game begins with. The keys on other cells still lie there, and all locks are shut.

    Two players of a maze are equal if they are in the same state: that is the cell, the height, the
    keys held, the counted keys taken and the locks opened.

    `can_win`, `safe_moves` and `moves_to_goal` search once for all who came from one first player.
    """

    def __init__(
        self,
        maze: Maze,
        start: Cell | None = None,
        keys: Sequence[str] | None = None,
        **limits: Unpack[Limits],
    ) -> None:
        keywords = plain({"start": start, "keys": keys, **limits})
        self._beginning = _Beginning(require_maze(maze), keywords)
        self._player = self._beginning.first

    def moved(self, direction: str) -> "Player | None":
        """After a move such as "up", "U" or "action", and all it forces. None if it is illegal."""
        after = self._player.moved(direction)
        if after is None:
            return None
        player = object.__new__(Player)
        player._beginning, player._player = self._beginning, after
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
        """Whether a goal can still be reached."""
        return self._player.can_win()

    @property
    def moves_to_goal(self) -> int | None:
        """The fewest moves that win from here. None if the player cannot win."""
        return self._player.moves_to_goal()

    @property
    def safe_moves(self) -> list[Move]:
        """The legal moves after which the player can still win."""
        return [_MOVES[letter] for letter in self._player.safe_moves()]

    @property
    def action_mask(self) -> NDArray[np.bool_]:
        """For each of `DIRECTIONS`, whether it is among the safe moves."""
        safe = self.safe_moves
        return np.array([each in safe for each in DIRECTIONS])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Player):
            return NotImplemented
        own, theirs = self._beginning.maze._origin, other._beginning.maze._origin
        return self._player.state() == other._player.state() and own.is_like(theirs)

    def __hash__(self) -> int:
        return hash(self._player.state())

    def __getstate__(self) -> tuple[object, ...]:
        return self._beginning, self._player.saved()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._beginning, saved = state
        self._player = self._beginning.first.restored(*saved)

    def __repr__(self) -> str:
        return f"<Player at {self.cell}, keys={self.keys}>"
