"""Runs a batch on whatever users have as its levels."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import Legend, Levels, as_array, ends_of, levels_of, require_traits
from ._error import Error
from ._maze import Limits, Maze, as_analysed
from ._plain import plain
from ._words import fault, refusal

_Value = TypeVar("_Value", bound=np.generic)

Many: TypeAlias = ArrayLike | Iterable[ArrayLike | Maze | str]
PerLevel: TypeAlias = NDArray[_Value] | Any
"""One array `[level, y, x]` if the levels came as one array, and else a list of arrays."""

_AXES = ("levels", "height", "width")


class BatchOptions(Limits, total=False):
    """`check_many` explains these."""

    starts: ArrayLike | None
    goals: ArrayLike | None
    progress: Callable[[int], object] | None


@dataclass(frozen=True)
class Shapes:
    """How the values for the cells of all levels, which come in one row, fall into levels."""

    of_array: tuple[int, ...] | None
    of_levels: list[tuple[int, ...]]

    def per_level(self, values: NDArray[_Value]) -> PerLevel[_Value]:
        rest = values.shape[1:]
        if self.of_array is not None:
            return values.reshape(self.of_array + rest)
        ends = itertools.accumulate(height * width for height, width in self.of_levels)
        return [
            values[end - height * width : end].reshape((height, width, *rest))
            for end, (height, width) in zip(ends, self.of_levels, strict=True)
        ]


def _is_one_array(levels: object) -> bool:
    """A column of texts or objects is a list of levels."""
    if not hasattr(levels, "__array__"):
        return False
    return getattr(levels, "ndim", 3) >= 3 or np.asarray(levels).dtype.kind not in "OUT"


def _are_rows(level: Any, legend: Legend) -> bool:  # noqa: ANN401
    """Or a grid of characters, if there is no legend for it."""
    if isinstance(level, str):
        return True
    if not isinstance(level, list | tuple | np.ndarray) or getattr(level, "ndim", 1) == 0:
        return False
    return len(level) > 0 and (
        isinstance(level[0], str) or (not legend and _are_rows(level[0], {"": ""}))
    )


def _part_of_legend(legend: Legend, is_text: bool) -> Legend:
    """One legend may serve both numbers and characters."""
    return {
        key: traits for key, traits in legend.items() if isinstance(key, str | bytes) == is_text
    }


def _part_of(
    kind: str,
    level: Any,  # noqa: ANN401
    legend: Legend,
    starts: NDArray[Any],
    goals: NDArray[Any],
) -> Levels | _native.Game:
    if _are_rows(level, legend):
        return Maze.from_rows(
            level, _part_of_legend(legend, True), starts=starts, goals=goals
        )._game
    if not isinstance(level, Maze):
        array = as_array(level, "array")
        own = _part_of_legend(legend, array.dtype.kind in "SU")
        return levels_of(array, _AXES[1:], own, starts, goals)
    if starts.size > 0 or goals.size > 0:
        raise fault("ends_for_a_maze")
    return as_analysed(level, kind)._game


def _stacked(
    listed: list[Any], legend: Legend, starts: NDArray[Any], goals: NDArray[Any]
) -> Levels | None:
    """Levels of one size and type are far quicker as one array."""
    try:
        return levels_of(listed, _AXES, legend, starts, goals)
    except Error:
        return None


def _shape_of(part: Levels | _native.Game | None) -> tuple[int, ...]:
    if part is None:
        return 0, 0
    return part[0].shape[1:] if isinstance(part, tuple) else part.size[::-1]


def run_batch(
    kind: str, levels: Many, legend: Legend | None, options: Mapping[str, Any]
) -> tuple[Any, Shapes, dict[int, Error]]:
    """What the compiled part returns, and the errors of the levels that never got there."""
    keywords = dict(options)
    starts, goals, progress = (keywords.pop(name, None) for name in ("starts", "goals", "progress"))
    if progress is not None and not callable(progress):
        raise refusal("progress", progress)
    legend = {} if legend is None else legend
    errors: dict[int, Error] = {}

    def run(parts: object, shapes: Shapes) -> tuple[Any, Shapes, dict[int, Error]]:
        return _native.run_batch(kind, parts, plain(keywords), progress), shapes, errors

    if _is_one_array(levels):
        whole = levels_of(np.asarray(levels), _AXES, legend, starts, goals)
        return run(whole, Shapes(whole[0].shape, []))
    if isinstance(levels, str | bytes | Mapping) or not isinstance(levels, Iterable):
        raise refusal("levels", levels)

    listed: list[Any] = list(levels)
    require_traits(legend)
    ends = ends_of(starts, "starts", len(listed)), ends_of(goals, "goals", len(listed))
    if legend and (stacked := _stacked(listed, legend, *ends)):
        return run([stacked], Shapes(None, [_shape_of(stacked)] * len(listed)))

    parts: list[Levels | _native.Game | None] = []
    for index, (level, *own_ends) in enumerate(zip(listed, *ends, strict=True)):
        try:
            parts.append(_part_of(kind, level, legend, *own_ends))
        except Error as error:
            errors[index] = error.with_traceback(None)
            parts.append(None)
    return run(parts, Shapes(None, [_shape_of(part) for part in parts]))
