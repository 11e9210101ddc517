"""check_many against what a generator's author would write. Run it with build/python."""

import time
from collections.abc import Callable

import mazelint
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, sparse
from scipy.sparse import csgraph

Levels = NDArray[np.uint8]

FLOOR, WALL, DOWN_ONLY = range(3)
LEGEND = {FLOOR: "floor", WALL: "wall", DOWN_ONLY: "exit_to=down"}
ROUNDS = 5
CELLS_IN_A_BATCH = 2**24
# The slow peers take only the first levels of the batch.
CELLS_FOR_A_PEER = 2**18


def batch_check(levels: Levels, threads: int = 0) -> mazelint.CheckBatch:
    last = levels.shape[1] - 1
    return mazelint.check_many(levels, LEGEND, starts=(0, 0), goals=(last, last), threads=threads)


def python_bfs(level: Levels) -> int:
    """Two floods over a padded flat list."""
    pitch = len(level) + 2
    cells = np.pad(level, 1, constant_values=WALL).ravel().tolist()
    floods = []
    for origin, is_forward in ((pitch + 1, True), (len(cells) - pitch - 2, False)):
        seen, queue = {origin}, [origin]
        for cell in queue:
            for step in (1, -1, pitch, -pitch):
                other = cell + step
                if other in seen or cells[other] == WALL:
                    continue
                if (
                    (cells[cell] == FLOOR or step == pitch)
                    if is_forward
                    else (cells[other] == FLOOR or step == -pitch)
                ):
                    seen.add(other)
                    queue.append(other)
        floods.append(seen)
    return len(floods[0] - floods[1]) if pitch + 1 in floods[1] else 0


def scipy_graph(level: Levels) -> int:
    number = np.arange(level.size).reshape(level.shape)
    sources, targets = [], []
    for here, there, is_down in (
        (np.s_[:-1], np.s_[1:], True),
        (np.s_[1:], np.s_[:-1], False),
        (np.s_[:, :-1], np.s_[:, 1:], False),
        (np.s_[:, 1:], np.s_[:, :-1], False),
    ):
        legal = (level[there] != WALL) & (level[here] != WALL if is_down else level[here] == FLOOR)
        sources.append(number[here][legal])
        targets.append(number[there][legal])
    edges = np.concatenate(sources), np.concatenate(targets)
    graph = sparse.csr_array((np.ones(len(edges[0])), edges), shape=(level.size, level.size))
    reached = csgraph.breadth_first_order(graph, 0, return_predecessors=False)
    wins = np.zeros(level.size, bool)
    wins[csgraph.breadth_first_order(graph.T, level.size - 1, return_predecessors=False)] = True
    return int(np.sum(~wins[reached])) if wins[0] else 0


def scipy_label(levels: Levels) -> NDArray[np.bool_]:
    """Whether each level is solvable, in one call for the whole batch."""
    neighbours = np.zeros((3, 3, 3), bool)
    neighbours[1] = ndimage.generate_binary_structure(2, 1)
    labels, _ = ndimage.label(levels != WALL, neighbours)
    return np.asarray(labels[:, 0, 0] == labels[:, -1, -1])


def microseconds(contenders: list[tuple[Callable[[Levels], object], Levels]]) -> list[float]:
    """For each level, the median of rounds in which they take turns. All must agree."""
    times = np.zeros((ROUNDS, len(contenders)))
    for turn in range(ROUNDS):
        answers = []
        for index, (run, levels) in enumerate(contenders):
            begin = time.perf_counter()
            answers.append(np.asarray(run(levels)))
            times[turn, index] = 1e6 * (time.perf_counter() - begin) / len(levels)
        if not all(np.array_equal(each, answers[0][: len(each)]) for each in answers):
            raise SystemExit("the contenders disagree")
    return [float(each) for each in np.median(times, axis=0)]


def row_for(side: int) -> str:
    shape = (CELLS_IN_A_BATCH // side**2, side, side)
    levels = np.random.default_rng(1).choice(3, shape, p=[0.77, 0.15, 0.08]).astype(np.uint8)
    levels[:, 0, 0] = levels[:, -1, -1] = FLOOR
    some = levels[: CELLS_FOR_A_PEER // side**2]
    two_way = (levels == WALL).astype(np.uint8)
    ours, alone, bfs, graph = microseconds(
        [
            (lambda each: batch_check(each).trap_cells, levels),
            (lambda each: batch_check(each, 1).trap_cells, levels),
            (lambda each: [python_bfs(level) for level in each], some),
            (lambda each: [scipy_graph(level) for level in each], some),
        ]
    )
    plain, label = microseconds(
        [(lambda each: batch_check(each).solvable, two_way), (scipy_label, two_way)]
    )
    columns = [f"{side} by {side}", f"{ours:.2f} µs", f"{alone:.2f} µs"]
    columns += [f"{peer:,.0f} µs, **{peer / ours:.0f}×**" for peer in (bfs, graph)]
    columns += [f"{plain:.2f} µs", f"{label:.1f} µs, **{label / plain:.1f}×**"]
    return f"| {' | '.join(columns)} |"


if __name__ == "__main__":
    print(
        "| Level | `check_many` | One core | Python BFS | `csgraph` | Two-way | `ndimage.label` |"
    )
    print("| --- |" + " --: |" * 6)
    for side in (16, 64):
        print(row_for(side))
