"""Finds where a player can get stuck in a grid maze, and how long the way out is.

>>> import mazelint
>>> mazelint.check(mazelint.Maze.from_rows(["S.E", "#v#"]))
<CheckResult 'traps', trap_cells=1, reachable_cells=4>

A cell is `(x, y)`, and arrays are indexed `[y, x]`. Bad input raises `mazelint.Error`.
"""

from . import _native
from ._analyse import CheckBatch, SolveBatch, check, check_many, fix, solve, solve_many
from ._arrays import Cell, Legend
from ._error import Error
from ._maze import Direction, Edit, Maze, Player, Remark, World
from ._read import lint, parse, read, read_all, read_pixels, read_world
from ._results import (
    Approach,
    Breach,
    CheckResult,
    Choice,
    Doubt,
    Entry,
    Event,
    Finding,
    FixResult,
    Path,
    SolveResult,
    Trap,
    Walk,
)
from ._words import set_language

__version__ = _native.version
__all__ = [
    "Approach",
    "Breach",
    "Cell",
    "CheckBatch",
    "CheckResult",
    "Choice",
    "Doubt",
    "Edit",
    "Entry",
    "Error",
    "Event",
    "Finding",
    "FixResult",
    "Legend",
    "Maze",
    "Path",
    "Player",
    "Remark",
    "Direction",
    "SolveBatch",
    "SolveResult",
    "Trap",
    "Walk",
    "World",
    "check",
    "check_many",
    "fix",
    "lint",
    "parse",
    "read",
    "read_all",
    "read_pixels",
    "read_world",
    "set_language",
    "solve",
    "solve_many",
]
