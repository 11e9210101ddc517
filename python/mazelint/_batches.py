"""Many levels at once, on all cores and without the GIL."""

from collections.abc import Sequence
from typing import Literal, Unpack

import numpy as np

from . import _native
from ._arrays import Legend
from ._batch_results import CheckBatch, FixBatch, GuideBatch, SolveBatch
from ._error import Error
from ._levels import BatchOptions, Many, run_batch
from ._maze import DIRECTIONS, Direction, Limits, Maze, require_maze
from ._records import Guide

# By the compiled part's numbers, in which an error is -1.
_VERDICTS = np.array([*_native.conclusions, "error"])
_CLEAN = _native.conclusions.index("clean")
_EDIT = np.dtype([("level", int), ("x", int), ("y", int), ("kind", "U5"), ("side", "U5")])
_KINDS, _SIDES = np.array(["open", "close"]), np.array([*DIRECTIONS, ""])


def _in_order(*errors: dict[int, Error]) -> dict[int, Error]:
    return dict(sorted(item for each in errors for item in each.items()))


def check_many(
    levels: Many,
    legend: Legend | None = None,
    *,
    keep_cells: bool = False,
    **options: Unpack[BatchOptions],
) -> CheckBatch:
    """`check` for each level of an array `[level, y, x]`, or of a list.

    A list may hold arrays of any sizes, rows of text, mazes and worlds. The legend is for arrays
    and rows, as in `Maze.from_array` and `Maze.from_rows`. A level that cannot be checked goes to
    `errors`, and the rest go on. `keep_cells` keeps the arrays of cells too.

    Args:
        starts, goals: They replace those of the legend. A cell, or a list of cells, is for every
            level; the shape `(levels, cells, 2)` gives each its own.
        progress: It is called up to 20 times a second, with the number of levels that were done
            since its last call.
    """
    keywords = {"keep_cells": keep_cells, **options}
    (figures, marks, _, errors), shapes, early = run_batch("check", levels, legend, keywords)
    verdict, solvable, reachable, trapped = figures
    return CheckBatch(
        verdict=_VERDICTS[verdict],
        errors=_in_order(errors, early),
        clean=verdict == _CLEAN,
        solvable=solvable == 1,
        trap_cells=trapped,
        reachable_cells=reachable,
        _marks=marks if keep_cells else None,
        _shapes=shapes,
    )


def solve_many(
    levels: Many,
    legend: Legend | None = None,
    *,
    heading: Direction | None = None,
    keep_distances: bool = False,
    **options: Unpack[BatchOptions],
) -> SolveBatch:
    """`solve` for each level, with the arguments of `check_many`."""
    keywords = {"heading": heading, "keep_distances": keep_distances, **options}
    (figures, _, distances, errors), shapes, early = run_batch("solve", levels, legend, keywords)
    verdict, shortest, left, right = figures
    kept = distances if keep_distances else None
    return SolveBatch(
        _VERDICTS[verdict], _in_order(errors, early), shortest, left, right, kept, shapes
    )


def fix_many(
    levels: Many,
    legend: Legend | None = None,
    *,
    edits: Literal["any", "open", "close"] = "any",
    effort: int | None = None,
    keep_border: bool = False,
    **options: Unpack[BatchOptions],
) -> FixBatch:
    """`fix` for each level, with the arguments of `check_many`."""
    keywords = {"edits": edits, "effort": effort, "keep_border": keep_border, **options}
    ((figures, marks, _, errors), rows), shapes, early = run_batch("fix", levels, legend, keywords)
    verdict, edit_count, lower_bound, minimal = figures
    level, x, y, kind, side = rows.T
    table = np.rec.fromarrays([level, x, y, _KINDS[kind], _SIDES[side]], _EDIT)
    return FixBatch(
        verdict=_VERDICTS[verdict],
        errors=_in_order(errors, early),
        edit_count=edit_count,
        lower_bound=lower_bound,
        minimal=minimal == 1,
        opened=shapes.per_level(marks == 1),
        closed=shapes.per_level(marks == 2),
        edits=table,
    )


def guide_many(
    levels: Many,
    legend: Legend | None = None,
    *,
    keys: Sequence[str] | None = None,
    **options: Unpack[BatchOptions],
) -> GuideBatch:
    """`guide` for each level, with the arguments of `check_many`."""
    keywords = {"keys": keys, **options}
    (_, marks, moves, errors), shapes, early = run_batch("guide", levels, legend, keywords)
    safe = np.unpackbits(marks[:, np.newaxis], axis=1, count=len(DIRECTIONS), bitorder="little")
    return GuideBatch(
        moves_to_goal=shapes.per_level(moves),
        safe_moves=shapes.per_level(safe.view(np.bool_)),
        winning=shapes.per_level(moves >= 0),
        errors=_in_order(errors, early),
    )


def guide(maze: Maze, keys: Sequence[str] | None = None, **limits: Unpack[Limits]) -> Guide:
    """For each cell, the distance to the goal and the moves that keep the game winnable.

    Each cell gets the worst of all states in which a player can be there, so that a safe move is
    safe for everybody. With `keys`, only the states that hold just those keys count; where the game
    leads to none, the cell is answered for a player who is put there with them.
    """
    batch = guide_many([require_maze(maze)], keys=keys, **limits)
    if batch.errors:
        raise batch.errors[0]
    return Guide(batch.moves_to_goal[0], batch.safe_moves[0], batch.winning[0])
