"""Finds where a player can get stuck in a grid maze, and how long the way out is.

>>> import mazelint
>>> mazelint.check(mazelint.Maze.from_rows(["S.E", "#v#"]))
<CheckResult 'traps', trap_cells=1, reachable_cells=4>

A cell is `(x, y)`, and arrays are indexed `[y, x]`. Bad input raises `mazelint.Error`.
"""

from . import _native
from ._analyse import check, fix, solve
from ._arrays import Cell, Legend
from ._batch_results import CheckBatch, FixBatch, GuideBatch, SolveBatch
from ._batches import check_many, fix_many, guide, guide_many, solve_many
from ._error import Error
from ._maze import DIRECTIONS, Direction, Edit, Maze, Remark
from ._player import Player
from ._read import lint, parse, read, read_all, read_pixels, read_world
from ._records import (
    Approach,
    Breach,
    Choice,
    Doubt,
    Entry,
    Event,
    Finding,
    Guide,
    MapResult,
    Path,
    Trap,
    Verdict,
    Walk,
)
from ._results import CheckResult, FixResult, SolveResult
from ._words import set_language
from ._world import World

__version__ = _native.version
__all__ = [
    "Approach",
    "Breach",
    "Cell",
    "CheckBatch",
    "CheckResult",
    "Choice",
    "DIRECTIONS",
    "Direction",
    "Doubt",
    "Edit",
    "Entry",
    "Error",
    "Event",
    "Finding",
    "FixBatch",
    "FixResult",
    "Guide",
    "GuideBatch",
    "Legend",
    "MapResult",
    "Maze",
    "Path",
    "Player",
    "Remark",
    "SolveBatch",
    "SolveResult",
    "Trap",
    "Verdict",
    "Walk",
    "World",
    "check",
    "check_many",
    "fix",
    "fix_many",
    "guide",
    "guide_many",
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
