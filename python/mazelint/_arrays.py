"""Whatever users have as arrays, legends and ends, in the one form that the compiled part reads."""

import functools
import operator
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._words import fault

Cell: TypeAlias = tuple[int, int]
Legend: TypeAlias = Mapping[Any, str]
Levels: TypeAlias = tuple[NDArray[Any], _native.Legend, NDArray[Any], NDArray[Any]]

_NO_ENDS = np.empty((0, 2), np.int64)


def as_array(values: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise fault("ragged_array", name) from error
    return array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("="))


def _number_of(value: Any, are_characters: bool) -> int:  # noqa: ANN401
    try:
        if are_characters:
            return ord(value)
        return operator.index(value.item() if isinstance(value, np.bool_) else value)
    except TypeError:
        name = "legend_needs_character" if are_characters else "legend_needs_number"
        raise fault(name, repr(value)) from None


@functools.lru_cache(maxsize=64)
def _compiled(items: tuple[tuple[Any, str], ...], kind: str) -> _native.Legend:
    are_characters = kind in "SU"
    least = -(2**63) if kind == "i" else 0
    entries = []
    for value, traits in items:
        number = _number_of(value, are_characters)
        # A value that the array's type cannot hold stands for no cell.
        if least <= number < least + 2**64:
            glyph = chr(number) if are_characters else ""
            entries.append((number - 2**64 if number >= 2**63 else number, traits, glyph))
    return _native.legend(entries, kind)


def require_legend(legend: object) -> None:
    if not isinstance(legend, Mapping) or not all(isinstance(t, str) for t in legend.values()):
        raise fault("bad_legend", {1: "wall"})


def require_traits(legend: Legend) -> None:
    """Whatever the values are."""
    require_legend(legend)
    _compiled(tuple(enumerate(legend.values())), "i")


def ends_of(cells: ArrayLike | None, name: str, levels: int) -> NDArray[Any]:
    array = _NO_ENDS if cells is None else as_array(cells, name)
    if array.size == 0:
        array = _NO_ENDS
    if array.dtype.kind not in "iu":
        raise fault("fractional_ends", name, array.dtype)
    if array.shape[-1:] != (2,) or array.shape[:-2] not in ((), (1,), (levels,)):
        raise fault("misshapen_ends", name, array.shape, levels)
    return np.broadcast_to(array, (levels, *np.atleast_2d(array).shape[-2:]))


def levels_of(
    values: ArrayLike,
    axes: tuple[str, ...],
    legend: Legend,
    starts: ArrayLike | None,
    goals: ArrayLike | None,
) -> Levels:
    """`axes` names those that the array must have."""
    array = as_array(values, "array")
    kind = array.dtype.kind
    if array.ndim != len(axes):
        raise fault("misshapen_array", array.shape, ", ".join(axes))
    if array.dtype in ("S1", "U1"):
        array = array.view(f"u{array.itemsize}")
    elif kind not in "biu":
        raise fault("mistyped_array", array.dtype)
    require_legend(legend)
    if array.ndim == 2:
        array = array[np.newaxis]
    count = len(array)
    compiled = _compiled(tuple(legend.items()), kind)
    return array, compiled, ends_of(starts, "starts", count), ends_of(goals, "goals", count)
