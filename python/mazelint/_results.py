from collections import defaultdict
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._maze import Edit, Maze, Remark
from ._origin import Origin
from ._picture import Drawable
from ._records import (
    Approach,
    Breach,
    Doubt,
    Event,
    Finding,
    MapResult,
    Path,
    Trap,
    Verdict,
    Walk,
    choice_of,
)
from ._words import fault, misuse
from ._world import World, maze_of

# The bits of a cell's mark.
REACHABLE, WINNING, TRAPPED, ALLOWED = 1, 2, 4, 8


class Result(Drawable):
    """What all results have. `print` gives the program's report, and a notebook the picture."""

    _KIND: ClassVar[str]
    _QUESTIONS: ClassVar[tuple[str, ...]] = (
        *("findings", "doubts", "warnings", "notes"),
        *("to_json", "to_text", "to_annotations"),
    )

    def __init__(self, report: _native.Report, origin: Origin, keywords: dict[str, Any]) -> None:
        self.maze: Maze = maze_of(origin, report.game)
        self._report = report
        self._keywords = keywords
        self._answers: dict[str, Any] = {}
        self._take(report)

    def _take(self, report: _native.Report) -> None:
        raise NotImplementedError

    def _ask(self, question: str) -> Any:  # noqa: ANN401
        if question in self._answers:
            return self._answers[question]
        return getattr(self._report, question)()

    def __getstate__(self) -> dict[str, Any]:
        """With all answers, so that only a picture or a rewritten file needs the analysis again."""
        state = {name: value for name, value in vars(self).items() if name != "_report"}
        return {**state, "_answers": {each: self._ask(each) for each in self._QUESTIONS}}

    @cached_property
    def _report(self) -> _native.Report:
        return _native.analyse(self._KIND, self.maze._game, dict(self._keywords))

    def _subject(self) -> tuple[_native.Game, _native.Report]:
        return self.maze._game, self._report

    @cached_property
    def findings(self) -> list[Finding]:
        """All that keeps the maze from being clean, as `print` lists it. Only `check` has any."""
        return [Finding(*fields) for fields in self._ask("findings")]

    @cached_property
    def doubts(self) -> list[Doubt]:
        """What the answer depends on. If there are any, all else is of the likelier readings."""
        return [
            Doubt(code, message, cell, file, line, [choice_of(*each) for each in choices])
            for (code, message, cell, file, line), choices in self._ask("doubts")
        ]

    @property
    def warnings(self) -> list[Remark]:
        """Those of the maze, and those that only its result can give."""
        return [Remark(*fields) for fields in self._ask("warnings")]

    @property
    def notes(self) -> list[Remark]:
        return [Remark(*fields) for fields in self._ask("notes")]

    def to_json(self) -> str:
        """The line that the program prints as JSON."""
        return str(self._ask("to_json")).rstrip("\n")

    def to_annotations(self) -> str:
        """Workflow commands, which show findings beside the files of a GitHub pull request."""
        return str(self._ask("to_annotations"))

    def __bool__(self) -> bool:
        raise misuse("no_truth_value")

    def __str__(self) -> str:
        return str(self._ask("to_text")).rstrip("\n")


class CheckResult(Result):
    """Where the player can get stuck. Its arrays are indexed `[y, x]`."""

    _KIND = "check"
    _QUESTIONS = (*Result._QUESTIONS, "traps", "breaches", "approach", "marks")

    def _take(self, report: _native.Report) -> None:
        self.verdict: Verdict = report.verdict
        self.clean = self.verdict == "clean"
        self.solvable = report.solvable
        self.reachable_cells, self.trap_cells, self.allowed_cells, self.traps_truncated = (
            report.counts
        )
        self.unreachable_goals, self.unreachable_keys, self.unreachable_maps = report.unreachable

    @cached_property
    def traps(self) -> list[Trap]:
        """The nearest first, up to `max_traps`. A world lists its largest."""
        return [
            Trap(*(*fields, [Event(*each) for each in events]))
            for fields, events in self._ask("traps")
        ]

    @cached_property
    def breaches(self) -> list[Breach]:
        """The largest first, up to `max_traps`."""
        return [Breach(*fields) for fields in self._ask("breaches")]

    @property
    def approach(self) -> Approach | None:
        """How close the player gets, if the maze is unsolvable."""
        fields = self._ask("approach")
        return Approach(*fields) if fields else None

    @cached_property
    def _marks(self) -> NDArray[np.uint8]:
        return np.asarray(self._ask("marks"))

    @cached_property
    def reachable(self) -> NDArray[np.bool_]:
        """The cells on which the player can come to rest."""
        return (self._marks & REACHABLE).astype(bool)

    @cached_property
    def winning(self) -> NDArray[np.bool_]:
        """The cells from which the player can win, whichever keys they have come with.

        With keys or forced moves, only reachable cells count. `guide` answers for given keys.
        """
        return (self._marks & WINNING).astype(bool)

    @cached_property
    def trapped(self) -> NDArray[np.bool_]:
        """The cells of all traps, listed or not, allowed or not. All false if unsolvable."""
        return (self._marks & TRAPPED).astype(bool)

    @cached_property
    def allowed(self) -> NDArray[np.bool_]:
        """The cells of deliberate traps."""
        return (self._marks & ALLOWED).astype(bool)

    def by_map(self) -> dict[str, MapResult]:
        """A world's findings, counts and arrays, for each of its maps."""
        world = self.maze
        if not isinstance(world, World):
            raise fault("no_world")
        findings = defaultdict(list)
        for finding in self.findings:
            findings[finding.map].append(finding)
        arrays = [
            world.split(each) for each in (self.reachable, self.winning, self.trapped, self.allowed)
        ]
        maps = {}
        for name, _, origin, _ in world._extents:
            reachable, winning, trapped, allowed = (each[name] for each in arrays)
            counts = int(reachable.sum()), int((trapped & ~allowed).sum())
            maps[name] = MapResult(
                name, *counts, findings[name], origin, reachable, winning, trapped, allowed
            )
        return maps

    def __repr__(self) -> str:
        return (
            f"<CheckResult {self.verdict!r}, trap_cells={self.trap_cells}, "
            f"reachable_cells={self.reachable_cells}>"
        )


class SolveResult(Result):
    """The three walks. `shortest` is None if no goal can be reached."""

    _KIND = "solve"
    _QUESTIONS = (*Result._QUESTIONS, "distances")

    def _take(self, report: _native.Report) -> None:
        shortest, left, right = report.walks()
        self.shortest = Path(*shortest) if shortest else None
        self.left = Walk(*left)
        self.right = Walk(*right)

    @cached_property
    def distances(self) -> NDArray[np.int64]:
        """For each `[y, x]`, the fewest moves from a start to rest there; -1 if there is no way."""
        distances: NDArray[np.int64] | None = self._ask("distances")
        if distances is None:
            raise fault("not_kept", "keep_distances")
        return distances

    def __repr__(self) -> str:
        left, right = (
            w.moves if w.outcome == "arrived" else w.outcome for w in (self.left, self.right)
        )
        shortest = self.shortest.moves if self.shortest else None
        caveat = "'unchecked', " if self.doubts else ""
        return f"<SolveResult {caveat}shortest={shortest}, left={left!r}, right={right!r}>"


class FixResult(Result):
    """The fewest edits that were found to make a maze clean.

    `edits` is empty for a clean maze, and None if no fix was found. No fix has fewer than
    `lower_bound`, which is None if none exists. `minimal` says that the search settled it.
    """

    _KIND = "fix"

    def _take(self, report: _native.Report) -> None:
        edits, self.minimal, self.lower_bound = report.fix()
        self.edits = None if edits is None else [Edit(*fields) for fields in edits]
        self.verdict: Verdict = report.verdict
        """Of the maze as it came."""

    @cached_property
    def fixed(self) -> Maze | None:
        """The maze after the edits."""
        return None if self.edits is None else self.maze.edited(self.edits)

    def rewritten(self) -> bytes:
        """The file of a maze read with `keep_text`, with only the edits' glyphs changed."""
        if self.edits is None:
            raise fault("no_fix")
        return self._report.rewritten()

    def __repr__(self) -> str:
        edits = None if self.edits is None else len(self.edits)
        return f"<FixResult {self.verdict!r}, edits={edits}, minimal={self.minimal}>"
