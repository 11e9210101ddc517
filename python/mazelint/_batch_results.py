"""What batches give: an array for each figure, which is also a table with a row for each level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from ._error import Error
from ._levels import PerLevel, Shapes
from ._results import ALLOWED, REACHABLE, TRAPPED, WINNING
from ._words import fault

_Row = TypeVar("_Row", bound=tuple[Any, ...])


class CheckRow(NamedTuple):
    verdict: str
    clean: bool
    solvable: bool
    trap_cells: int
    reachable_cells: int
    error: str | None


class SolveRow(NamedTuple):
    verdict: str
    shortest: int
    left: int
    right: int
    error: str | None


class FixRow(NamedTuple):
    verdict: str
    edit_count: int
    lower_bound: int
    minimal: bool
    error: str | None


@dataclass(frozen=True, eq=False, repr=False)
class _Batch(Sequence[_Row]):
    verdict: NDArray[np.str_]
    errors: dict[int, Error]

    _ROW: ClassVar[Any]
    _ALWAYS_SHOWN: ClassVar[tuple[str, ...]] = ("clean", "traps", "unsolvable")

    def __len__(self) -> int:
        return len(self.verdict)

    def _rows(self, chosen: slice) -> Iterator[_Row]:
        columns = [getattr(self, name)[chosen].tolist() for name in self._ROW._fields[:-1]]
        errors = (self.errors.get(index) for index in range(len(self))[chosen])
        return map(self._ROW, *columns, (error and str(error) for error in errors))

    def __iter__(self) -> Iterator[_Row]:
        return self._rows(slice(None))

    @overload
    def __getitem__(self, index: int) -> _Row: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Row]: ...
    def __getitem__(self, index: int | slice) -> _Row | list[_Row]:
        if isinstance(index, slice):
            return list(self._rows(index))
        level = range(len(self))[index]
        return next(self._rows(slice(level, level + 1)))

    def _tally(self) -> str:
        counts = dict.fromkeys(self._ALWAYS_SHOWN, 0)
        counts.update(zip(*np.unique(self.verdict, return_counts=True), strict=True))
        counts["error"] = counts.pop("error", 0)
        return ", ".join(f"{count} {verdict}" for verdict, count in counts.items())

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self)}: {self._tally()}>"


@dataclass(frozen=True, eq=False, repr=False)
class CheckBatch(_Batch[CheckRow]):
    """An element for each level. One with an error has the verdict "error", and counts of -1.

    With `keep_cells`, it also has the arrays of a `CheckResult` for each level.
    """

    clean: NDArray[np.bool_]
    solvable: NDArray[np.bool_]
    trap_cells: NDArray[np.int64]
    """0 for an unsolvable level too, so choose levels by `clean`."""
    reachable_cells: NDArray[np.int64]
    _marks: NDArray[np.uint8] | None
    _shapes: Shapes

    _ROW = CheckRow

    def _cells(self, bit: int) -> PerLevel[np.bool_]:
        if self._marks is None:
            raise fault("not_kept", "keep_cells")
        return self._shapes.per_level((self._marks & bit).astype(bool))

    @cached_property
    def reachable(self) -> PerLevel[np.bool_]:
        return self._cells(REACHABLE)

    @cached_property
    def winning(self) -> PerLevel[np.bool_]:
        return self._cells(WINNING)

    @cached_property
    def trapped(self) -> PerLevel[np.bool_]:
        return self._cells(TRAPPED)

    @cached_property
    def allowed(self) -> PerLevel[np.bool_]:
        return self._cells(ALLOWED)


@dataclass(frozen=True, eq=False, repr=False)
class SolveBatch(_Batch[SolveRow]):
    """For each level, the moves of each walk; -1 if it does not arrive, or after an error.

    The verdict is "route", "no-route", "unchecked" or "error".
    """

    shortest: NDArray[np.int64]
    left: NDArray[np.int64]
    right: NDArray[np.int64]
    _distances: NDArray[np.int64] | None
    _shapes: Shapes

    _ROW = SolveRow
    _ALWAYS_SHOWN = ("route", "no-route")

    @cached_property
    def distances(self) -> PerLevel[np.int64]:
        """With `keep_distances`: the fewest moves from a start to each cell, or -1."""
        if self._distances is None:
            raise fault("not_kept", "keep_distances")
        return self._shapes.per_level(self._distances)


@dataclass(frozen=True, eq=False, repr=False)
class FixBatch(_Batch[FixRow]):
    """For each level, what `fix` found. The verdict is that of the level as it came."""

    edit_count: NDArray[np.int64]
    """0 for a clean level, and -1 if no fix was found, or after an error."""
    lower_bound: NDArray[np.int64]
    """No fix has fewer edits. -1 if none exists, or after an error."""
    minimal: NDArray[np.bool_]
    opened: PerLevel[np.bool_]
    """The cells to open. A thin wall that is to be opened is only in `edits`."""
    closed: PerLevel[np.bool_]
    edits: NDArray[np.void]
    """All edits, with the fields `level`, `x`, `y`, `kind` and `side`, which may be empty."""

    _ROW = FixRow

    def _tally(self) -> str:
        clean, fixed = np.sum(self.edit_count == 0), np.sum(self.edit_count > 0)
        left = len(self) - clean - fixed - len(self.errors)
        return f"{clean} need no edit, {fixed} fixed, {left} not fixed, {len(self.errors)} error"


@dataclass(frozen=True, eq=False)
class GuideBatch:
    """The arrays of a `Guide` for each level. One with an error has -1 and no safe move."""

    moves_to_goal: PerLevel[np.int64] = field(repr=False)
    safe_moves: PerLevel[np.bool_] = field(repr=False)
    winning: PerLevel[np.bool_] = field(repr=False)
    errors: dict[int, Error]

    def __len__(self) -> int:
        return len(self.moves_to_goal)
