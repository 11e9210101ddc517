import signal
import threading

import mazelint
import numpy as np
import pandas as pd
import pytest
from mazelint import (
    Error,
    Maze,
    World,
    check,
    check_many,
    fix,
    fix_many,
    guide,
    guide_many,
    solve,
    solve_many,
)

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


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_list_of_ends_is_for_every_level_however_many_there_are(count):
    levels, ends = [[[0, 0, 1, 0, 0]]] * count, [(0, 0), (4, 0)]
    batch = check_many(levels, LEGEND, starts=ends, goals=(1, 0))
    assert batch.verdict.tolist() == ["traps"] * count


def test_a_list_may_hold_any_levels_and_a_bad_one_costs_only_itself():
    legend = {0: "floor", 1: "start", 2: "goal", 3: "exit_to="}
    hall, pit = Maze.from_rows(["SwE"], {"w": "warp=pit:0,0"}), Maze.from_rows(["."])
    levels = [
        [[1, 2]],
        np.array([[1, 0, 2], [0, 3, 0]], np.uint8),
        mazelint.parse("S1E\n010"),
        World({"hall": hall, "pit": pit}),
        *([[1, 2], [0]], np.zeros((2, 2)), None, np.zeros((0, 3), int), [[1, 9]], pit),
    ]
    batch = check_many(iter(levels), legend, keep_cells=True)
    assert batch.verdict.tolist() == ["clean", "traps", "unchecked", "unsolvable", *["error"] * 6]
    assert list(batch.errors) == [4, 5, 6, 7, 8, 9]
    assert batch.trapped[1].tolist() == [[False] * 3, [False, True, False]]
    assert batch.reachable[3].tolist() == check(levels[3]).reachable.tolist()
    assert solve_many(levels, legend).verdict.tolist()[:4] == [
        *("route", "route", "unchecked", "no-route")
    ]
    assert check_many([["S.E"], "S#E\n###"]).verdict.tolist() == ["clean", "unsolvable"]
    assert check_many([hall], starts=(0, 0)).errors[0].code == "bad-value"
    with pytest.raises(Error, match="lava"):
        check_many(levels, {0: "lava"})


@pytest.mark.parametrize("as_mazes", [False, True])
def test_the_arrays_of_a_batch_are_those_of_its_levels(as_mazes):
    levels = random_levels(200, 6)
    mazes = [Maze.from_array(level, LEGEND, **ENDS) for level in levels]
    given, options = ((mazes,), {}) if as_mazes else ((levels, LEGEND), ENDS)
    checks = check_many(*given, keep_cells=True, **options)
    walks = solve_many(*given, keep_distances=True, **options)
    guides = guide_many(*given, keys=["a"], **options)
    fixes = fix_many(*given, effort=1000, **options)
    assert isinstance(checks.trapped, list if as_mazes else np.ndarray)
    for index, maze in enumerate(mazes):
        for name in ("reachable", "winning", "trapped", "allowed"):
            assert np.array_equal(getattr(checks, name)[index], getattr(check(maze), name))
        assert np.array_equal(walks.distances[index], solve(maze, keep_distances=True).distances)
        assert np.array_equal(guides.safe_moves[index], guide(maze, ["a"]).safe_moves)
        edits = fix(maze, effort=1000).edits
        rows = fixes.edits[fixes.edits["level"] == index].tolist()
        assert [(kind, (x, y)) for _, x, y, kind, _ in rows] == [
            (edit.kind, edit.cell) for edit in edits or []
        ]
        assert fixes.edit_count[index] == (-1 if edits is None else len(edits))
        assert fixes.opened[index].sum() + fixes.closed[index].sum() == len(rows)
    with pytest.raises(Error, match="keep_cells=True"):
        _ = check_many(*given, **options).trapped


def test_texts_come_in_many_forms_and_share_a_legend_with_numbers():
    assert check_many(pd.Series(["S.E", "S#E"])).verdict.tolist() == ["clean", "unsolvable"]
    assert check_many([[list("S.E")], np.array(["S.E", "..."])]).clean.all()
    assert check_many([[[1, 2]], ["S~E"]], {1: "start", 2: "goal", "~": "ice"}).clean.all()


def test_a_thin_wall_is_an_edit_and_no_cell():
    batch = fix_many([mazelint.parse("+---+---+\n| S | E |\n+---+---+\n")])
    assert batch.edits.tolist() == [(0, 0, 0, "open", "right")]
    assert not batch.opened[0].any()


def test_progress_adds_up_and_may_end_the_batch():
    heard = []
    check_many(random_levels(5000, 3), LEGEND, progress=heard.append, **ENDS)
    assert sum(heard) == 5000
    endless = np.broadcast_to(np.zeros((1, 1), np.uint8), (10**6, 2000, 2000))
    with pytest.raises(ZeroDivisionError):
        check_many(endless, LEGEND, progress=lambda done: done / 0, **ENDS)


def test_pandas_takes_batches_and_findings():
    levels = [["S.E"], ["S.E", "#v#"], ["S?E"]]
    table = pd.DataFrame(check_many(levels))
    assert table.verdict.tolist() == ["clean", "traps", "error"]
    assert (table.trap_cells.dtype, table.clean.dtype) == (np.int64, bool)
    assert table.error.notna().tolist() == [False, False, True]
    assert pd.DataFrame(solve_many(levels)).shortest.tolist() == [2, 2, -1]
    assert pd.DataFrame(fix_many(levels)).edit_count.tolist() == [0, 1, -1]
    assert pd.DataFrame(fix_many(levels).edits).level.tolist() == [1]
    assert pd.DataFrame(check(Maze.from_rows(levels[1])).findings).route.tolist() == ["RD"]
    assert check_many(levels)[-2] == ("traps", False, True, 1, 4, None)


def test_shapes():
    assert len(check_many(np.zeros((0, 4, 4), int), LEGEND, **ENDS)) == 0
    for levels, goals in (
        (np.zeros((4, 4), int), None),
        (np.zeros((2, 0, 4), int), None),
        (np.zeros((2, 4, 4), int), [[(1, 1)]] * 3),
    ):
        with pytest.raises(Error, match="shape|at least one cell"):
            check_many(levels, LEGEND, goals=goals)


def endless_checks():
    check_many(np.broadcast_to(np.zeros((1, 1), np.uint8), (10**6, 2000, 2000)), LEGEND, **ENDS)


def hard_level():
    """Its traps are so dense that no fix can be proved the least, and the search goes on."""
    level = np.random.default_rng(1).choice(3, (200, 200), p=[0.6, 0.15, 0.25])
    level[0, 0] = level[6, 8] = 0
    return level


def endless_fix():
    fix(Maze.from_array(hard_level(), LEGEND, **ENDS), effort=10**15)


def endless_fixes():
    fix_many([np.zeros((9, 9), int), hard_level()], LEGEND, effort=10**15, threads=2, **ENDS)


@pytest.mark.parametrize("work", [endless_checks, endless_fix, endless_fixes])
def test_ctrl_c_stops_long_work_and_other_threads_run_meanwhile(work):
    # A job in the background inherits an order to ignore the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The signal comes from a thread that needs the GIL to send it.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        work()


def test_a_level_with_a_breach_is_solvable_but_not_clean():
    legend = {0: "start", 1: "goal", 2: "wall", 3: "visit"}
    batch = check_many(np.array([[[0, 1, 2, 3]], [[0, 3, 1, 2]]]), legend)
    assert batch.verdict.tolist() == ["broken", "clean"]
    assert (batch.solvable.tolist(), batch.clean.tolist()) == ([True, True], [False, True])
