from collections.abc import Mapping, Sequence
from typing import Literal, TypeVar, Unpack

from . import _native
from ._maze import Direction, Limits, Maze, as_analysed
from ._plain import plain
from ._records import Entry
from ._results import CheckResult, FixResult, Result, SolveResult

_Result = TypeVar("_Result", bound=Result)


def _analysed(kind: type[_Result], maze: Maze, options: Mapping[str, object]) -> _Result:
    maze, keywords = as_analysed(maze, kind._KIND), plain(options)
    return kind(_native.analyse(kind._KIND, maze._game, dict(keywords)), maze._origin, keywords)


def check(
    maze: Maze, *, max_traps: int = 20, allow: Sequence[Entry] = (), **limits: Unpack[Limits]
) -> CheckResult:
    """Finds where the player can get stuck.

    `max_traps` of them are listed, or all with 0. A trap is deliberate if `allow`, or the maze's
    config, has every way into it.
    """
    keywords = {"max_traps": max_traps, "allow": allow, **limits}
    return _analysed(CheckResult, maze, keywords)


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
    return _analysed(SolveResult, maze, keywords)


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
    return _analysed(FixResult, maze, keywords)
