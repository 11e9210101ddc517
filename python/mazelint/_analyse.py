from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Legend, levels_of
from ._error import Error
from ._maze import Direction, Limits, Maze, game_of
from ._results import CheckResult, Entry, FixResult, SolveResult

# By the compiled part's numbers, in which an error is -1.
_VERDICTS = np.array(["clean", "traps", "unsolvable", "broken", "error"])
_BATCH_AXES = ("levels", "height", "width")


def check(
    maze: Maze, *, max_traps: int = 20, allow: Sequence[Entry] = (), **limits: Unpack[Limits]
) -> CheckResult:
    """Finds where the player can get stuck.

    `max_traps` of them are listed, or all with 0. A trap is deliberate if `allow`, or the maze's
    config, has every way into it.
    """
    keywords = {"max_traps": max_traps, "allow": allow, **limits}
    return CheckResult(_native.analyse("check", game_of(maze), keywords))


def solve(
    maze: Maze,
    *,
    heading: Direction | None = None,
    keep_distances: bool = False,
    **limits: Unpack[Limits],
) -> SolveResult:
    """Finds a shortest path, and walks from the first start with either hand on the wall.

    The followers face `heading`; by default inward from the border, or else up.
    """
    keywords = {"heading": heading, "keep_distances": keep_distances, **limits}
    return SolveResult(_native.analyse("solve", game_of(maze), keywords))


def fix(
    maze: Maze,
    *,
    edits: Literal["any", "open", "close"] = "any",
    effort: int | None = None,
    keep_border: bool = False,
    allow: Sequence[Entry] = (),
    **limits: Unpack[Limits],
) -> FixResult:
    """Finds the fewest cells to open or close so that the maze is clean.

    `effort` is how many states the search for fewer edits may visit: by default 3 million, and 200
    a cell. With 0 it takes the first fix. `keep_border` opens no wall on the border.
    """
    keywords = {
        "edits": edits,
        "effort": effort,
        "keep_border": keep_border,
        "allow": allow,
        **limits,
    }
    return FixResult(_native.analyse("fix", game_of(maze), keywords))


@dataclass(frozen=True, eq=False)
class CheckBatch:
    """An element for each level. One with an error has the verdict "error", and counts of -1."""

    verdict: NDArray[np.str_]
    clean: NDArray[np.bool_]
    solvable: NDArray[np.bool_]
    trap_cells: NDArray[np.int64]
    """0 for an unsolvable level too, so choose levels by `clean`."""
    reachable_cells: NDArray[np.int64]
    errors: dict[int, Error]

    def __len__(self) -> int:
        return len(self.verdict)

    def __repr__(self) -> str:
        shown = [each for each in _VERDICTS if each != "broken" or each in self.verdict]
        counts = ", ".join(f"{np.sum(self.verdict == each)} {each}" for each in shown)
        return f"<CheckBatch of {len(self)}: {counts}>"


@dataclass(frozen=True, eq=False)
class SolveBatch:
    """For each level, the moves of each walk; -1 if it does not arrive, or after an error."""

    shortest: NDArray[np.int64]
    left: NDArray[np.int64]
    right: NDArray[np.int64]
    errors: dict[int, Error]

    def __len__(self) -> int:
        return len(self.shortest)

    def __repr__(self) -> str:
        routes = np.sum(self.shortest >= 0)
        return f"<SolveBatch of {len(self)}: {routes} with a route, {len(self.errors)} error>"


def check_many(
    arrays: ArrayLike,
    legend: Legend,
    *,
    starts: ArrayLike | None = None,
    goals: ArrayLike | None = None,
    **limits: Unpack[Limits],
) -> CheckBatch:
    """`check` for each level of an array `[level, y, x]`, on all cores and without the GIL.

    The other arguments are those of `Maze.from_array`. Ends of the shape `(levels, cells, 2)` give
    each level its own. A level that cannot be checked goes to `errors`, and the rest go on.
    """
    levels = levels_of(arrays, _BATCH_AXES, legend, starts, goals)
    (verdict, reachable, trapped), errors = _native.run_batch("check", *levels, dict(limits))
    clean = verdict == 0
    solvable = np.isin(_VERDICTS[verdict], ("clean", "traps", "broken"))
    return CheckBatch(_VERDICTS[verdict], clean, solvable, trapped, reachable, errors)


def solve_many(
    arrays: ArrayLike,
    legend: Legend,
    *,
    starts: ArrayLike | None = None,
    goals: ArrayLike | None = None,
    heading: Direction | None = None,
    **limits: Unpack[Limits],
) -> SolveBatch:
    """`solve` for each level of an array `[level, y, x]`, as `check_many` does."""
    levels = levels_of(arrays, _BATCH_AXES, legend, starts, goals)
    (shortest, left, right), errors = _native.run_batch(
        "solve", *levels, {"heading": heading, **limits}
    )
    return SolveBatch(shortest, left, right, errors)
