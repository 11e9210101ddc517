import copy
import enum
import pickle

import numpy as np
import pytest
from mazelint import Error, Maze, Player, check, solve

LEGEND = {0: "floor", 1: "wall", 2: "start", 3: "goal", 4: "exit_to=down"}
LEVEL = np.array([[2, 0, 3], [1, 4, 1]])
TRAPPED = [[False, False, False], [False, True, False]]


def fault(call, *args, **keywords):
    with pytest.raises(Error) as raised:
        call(*args, **keywords)
    return raised.value


def packed_field(level):
    records = np.zeros(level.shape, [("pad", "u1"), ("tile", "i4")])
    records["tile"] = level
    return records["tile"]


@pytest.mark.parametrize(
    "array",
    [
        *(
            LEVEL.astype(f"{order}{kind}{size}")
            for order in "<>"
            for kind in "iu"
            for size in "1248"
        ),
        LEVEL.tolist(),
        np.asfortranarray(LEVEL),
        LEVEL[::-1, ::-1].copy()[::-1, ::-1],
        LEVEL.repeat(3, axis=1)[:, ::3],
        np.broadcast_to(LEVEL, (4, 2, 3))[1],
        packed_field(LEVEL),
    ],
)
def test_any_integer_array_reads_alike(array):
    result = check(Maze.from_array(array, LEGEND))
    assert (result.verdict, result.trap_cells) == ("traps", 1)
    assert result.trapped.dtype == bool
    assert result.trapped.tolist() == TRAPPED
    assert (result.reachable & ~result.winning).tolist() == TRAPPED


def test_booleans_take_their_ends_apart():
    walls = np.array([[0, 0, 0], [2, 1, 0]], np.uint8).view(bool)
    maze = Maze.from_array(
        walls, {np.False_: "floor", True: "wall"}, starts=[(0, 0)], goals=np.array([2, 1])
    )
    assert solve(maze).shortest.route == "RRD"


def test_values_may_be_negative_huge_or_many():
    class Tile(enum.IntEnum):
        START = -1

    for dtype, start, goal in (
        ("i1", Tile.START, -128),
        ("u8", 2**64 - 1, 2**63),
        ("i8", -(2**63), 999),
    ):
        legend = {**dict.fromkeys(range(300), "floor"), start: "start", goal: "goal"}
        assert (
            solve(Maze.from_array(np.array([[start, 7, goal]], dtype), legend)).shortest.moves == 2
        )


def test_a_value_is_not_mistaken_for_one_with_the_same_bits():
    for dtype, value, other in (
        ("i8", -1, 2**64 - 1),
        ("u8", 2**64 - 1, -1),
        ("i1", -1, 255),
        ("i2", 256, 0),
    ):
        error = fault(Maze.from_array, np.array([[value]], dtype), {other: "floor"})
        assert (error.code, error.line, error.column) == ("unknown-glyph", 1, 1)
        assert f"value {value} at" in error.message


def test_characters_and_rows():
    legend = {"S": "start", "F": "ice", "G": "goal"}
    for maze in (
        Maze.from_array(np.asarray(["SFFG"], dtype="c"), legend),
        Maze.from_rows(["S冰冰E"], {"冰": "ice"}),
        Maze.from_rows("\nS~~E\n####\n", {"~": "ice"}),
        Maze.from_rows([list("S~~E")], {"~": "ice"}),
        copy.deepcopy(Maze.from_rows(["S~~E\r\n"], {"~": "ice"})),
    ):
        assert solve(maze).shortest.moves == 1


def test_a_value_names_its_cell_for_teleporters():
    maze = Maze.from_array([[2, 5, 1, 6, 3]], {**LEGEND, 5: "teleport=6", 6: "floor"})
    assert Player(maze).moved("R").crossed == [(1, 0), (3, 0)]


def test_the_array_is_copied():
    level = LEVEL.copy()
    maze = Maze.from_array(level, LEGEND)
    level[:] = 1
    assert maze.traits((1, 1)) == "exit_to=down"


@pytest.mark.parametrize(
    ("array", "legend", "ends", "code"),
    [
        (LEVEL[0], LEGEND, {}, "bad-size"),
        (LEVEL[None], LEGEND, {}, "bad-size"),
        (None, LEGEND, {}, "bad-size"),
        ([[0], [0, 0]], LEGEND, {}, "bad-size"),
        (np.zeros((0, 3), int), LEGEND, {}, "bad-size"),
        (np.broadcast_to(0, (10**6, 10**6)), LEGEND, {}, "too-large"),
        (LEVEL.astype(float), LEGEND, {}, "bad-value"),
        (LEVEL.astype(object), LEGEND, {}, "bad-value"),
        (LEVEL, {}, {}, "unknown-glyph"),
        (LEVEL, ["floor"], {}, "bad-trait"),
        (LEVEL, {0: 1}, {}, "bad-trait"),
        (LEVEL, {**LEGEND, 4: "lava"}, {}, "bad-trait"),
        (LEVEL, {**LEGEND, "4": "ice"}, {}, "bad-glyph"),
        (LEVEL, {**LEGEND, 4: "teleport=9"}, {}, "bad-teleport"),
        (LEVEL, {**LEGEND, 4: "teleport=2"}, {"goals": (1, 1)}, "bad-teleport"),
        (LEVEL, LEGEND, {"starts": (0, 1)}, "on-wall"),
        (LEVEL, LEGEND, {"starts": (0, 2)}, "off-map"),
        (LEVEL, LEGEND, {"goals": (-1, 0)}, "off-map"),
        (LEVEL, LEGEND, {"goals": (2**32, 0)}, "off-map"),
        (LEVEL, LEGEND, {"goals": (0.5, 0)}, "bad-value"),
        (LEVEL, LEGEND, {"goals": (1, 0, 0)}, "bad-size"),
        (LEVEL, LEGEND, {"goals": 1}, "bad-size"),
    ],
)
def test_bad_input_is_one_kind_of_error(array, legend, ends, code):
    assert fault(Maze.from_array, array, legend, **ends).code == code


def test_an_error_has_its_place_and_can_be_pickled():
    error = pickle.loads(pickle.dumps(fault(Maze.from_rows, ["S.E", ".."])))
    assert (error.code, error.line, error.column) == ("bad-row", 2, 3)
    assert str(error) == "line 2, column 3: this row has 2 cells, but the first row has 3"


def test_bad_arguments():
    maze = Maze.from_array(LEVEL, LEGEND)
    assert "max_traps cannot be -1" in fault(check, maze, max_traps=-1).message
    assert "expected one of up" in fault(solve, maze, heading="north").message
    assert "goals=[(x, y)]" in fault(check, Maze.from_rows(["S."])).message
    for call in (
        lambda: check(maze, thread=1),
        lambda: check(LEVEL),
        lambda: bool(check(maze)),
        Maze,
    ):
        with pytest.raises(TypeError):
            call()
