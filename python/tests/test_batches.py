import signal
import threading

import numpy as np
import pytest
from mazelint import Error, Maze, check, check_many, solve, solve_many

LEGEND = {0: "floor", 1: "wall", 2: "exit_to=down", 3: "ice", 4: "key=a", 5: "door=a"}
ENDS = {"starts": (0, 0), "goals": (8, 6)}


def random_levels(count, kinds):
    levels = np.random.default_rng(1).choice([0] * 8 + list(range(1, kinds)), (count, 7, 9))
    levels[:, 0, 0] = levels[:, -1, -1] = 0
    return levels


def flood(level, origin, is_forward):
    found = [origin]
    for x, y in found:
        for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            cell = (x + dx, y + dy)
            if not (0 <= cell[0] < 9 and 0 <= cell[1] < 7) or level[y + dy, x + dx] == 1:
                continue
            left, down = (level[y, x], dy) if is_forward else (level[y + dy, x + dx], -dy)
            if cell not in found and (left != 2 or down == 1):
                found.append(cell)
    return set(found)


def test_counts_agree_with_a_plain_search():
    levels = random_levels(300, 3)
    batch = check_many(levels, LEGEND, **ENDS)
    assert set(batch.verdict) == {"clean", "traps", "unsolvable"}
    for index, level in enumerate(levels):
        reached, winning = flood(level, (0, 0), True), flood(level, (8, 6), False)
        solvable = (8, 6) in reached
        assert batch.solvable[index] == solvable
        assert batch.reachable_cells[index] == len(reached)
        assert batch.trap_cells[index] == (len(reached - winning) if solvable else 0)
        assert batch.clean[index] == (solvable and reached <= winning)


@pytest.mark.parametrize("threads", [1, 0, 5, 10**6])
def test_a_batch_agrees_with_single_levels(threads):
    levels = random_levels(6000, 6)[::-2]
    checks = check_many(levels, LEGEND, threads=threads, **ENDS)
    walks = solve_many(levels, LEGEND, threads=threads, **ENDS)
    for index in range(0, len(levels), 7):
        maze = Maze.from_array(levels[index], LEGEND, **ENDS)
        checked, solved = check(maze), solve(maze)
        assert (checks.verdict[index], checks.trap_cells[index]) == (
            checked.verdict,
            checked.trap_cells,
        )
        assert walks.shortest[index] == (solved.shortest.moves if solved.shortest else -1)
        for moves, walk in ((walks.left, solved.left), (walks.right, solved.right)):
            assert moves[index] == (walk.moves if walk.outcome == "arrived" else -1)


def test_a_bad_level_does_not_lose_the_rest():
    legend = {0: "floor", 1: "start", 2: "goal"}
    batch = check_many([[[1, 2]], [[1, 9]], [[0, 2]], [[2, 1]]], legend)
    assert batch.verdict.tolist() == ["clean", "error", "error", "clean"]
    assert batch.trap_cells.tolist() == [0, -1, -1, 0]
    assert batch.clean.tolist() == batch.solvable.tolist() == [True, False, False, True]
    assert {index: error.code for index, error in batch.errors.items()} == {
        1: "unknown-glyph",
        2: "no-start",
    }


def test_each_level_may_have_its_own_ends():
    goals = [[(1, 0)], [(3, 0)], [(4, 0)]]
    batch = solve_many(np.zeros((3, 1, 4), bool), {False: "floor"}, starts=(0, 0), goals=goals)
    assert batch.shortest.tolist() == [1, 3, -1]
    assert batch.errors[2].code == "off-map"


def test_ends_that_could_be_meant_in_two_ways_are_refused():
    levels, ends = [[[0, 0, 1, 0, 0]]] * 2, np.array([(0, 0), (4, 0)])
    with pytest.raises(Error, match="as many cells as there are levels"):
        check_many(levels, LEGEND, starts=ends, goals=(1, 0))
    assert check_many(levels, LEGEND, starts=ends[:, None], goals=(1, 0)).verdict.tolist() == [
        "clean",
        "unsolvable",
    ]
    assert check_many(levels, LEGEND, starts=[ends], goals=(1, 0)).verdict.tolist() == [
        "traps",
        "traps",
    ]


def test_shapes():
    assert len(check_many(np.zeros((0, 4, 4), int), LEGEND, **ENDS)) == 0
    for levels, goals in (
        (np.zeros((4, 4), int), None),
        (np.zeros((2, 0, 4), int), None),
        (np.zeros((2, 4, 4), int), [[(1, 1)]] * 3),
    ):
        with pytest.raises(Error, match="shape|at least one cell"):
            check_many(levels, LEGEND, goals=goals)


def test_ctrl_c_stops_a_batch_and_other_threads_run_meanwhile():
    # A job in the background inherits an order to ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Hours of work. The signal comes from a thread that needs the GIL to send it.
    levels = np.broadcast_to(np.zeros((1, 1), np.uint8), (10**6, 2000, 2000))
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        check_many(levels, LEGEND, **ENDS)


def test_a_level_with_a_breach_is_solvable_but_not_clean():
    legend = {0: "start", 1: "goal", 2: "wall", 3: "visit"}
    batch = check_many(np.array([[[0, 1, 2, 3]], [[0, 3, 1, 2]]]), legend)
    assert batch.verdict.tolist() == ["broken", "clean"]
    assert (batch.solvable.tolist(), batch.clean.tolist()) == ([True, True], [False, True])
