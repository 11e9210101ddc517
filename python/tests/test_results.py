import json

import pytest
from mazelint import Approach, Error, Maze, Path, Player, Walk, check, solve

PIT = Maze.from_rows(["S.E", "#v#"])


def test_a_trap():
    result = check(PIT, max_traps=1)
    assert (result.clean, result.solvable, result.traps_truncated) == (False, True, False)
    (trap,) = result.traps
    assert (trap.size, trap.route, trap.start, trap.bounds) == (1, "RD", (0, 0), ((1, 1), (1, 1)))
    assert (trap.entry_count, trap.entries) == (1, [((1, 0), (1, 1))])
    assert (trap.keys, trap.missing_keys, trap.allowed) == ([], [], None)


def test_an_unsolvable_maze():
    result = check(Maze.from_rows(["S.DE#k"], {"D": "door=a", "k": "key=a"}))
    assert result.approach == Approach(cell=(1, 0), goal=(3, 0), route="R", start=(0, 0))
    assert (result.unreachable_goals, result.unreachable_keys) == ([(3, 0)], ["a"])


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(["S.E"], []), (["S.E", "#v#"], [("trap", (1, 1))]), (["S.#E"], [("unsolvable", (1, 0))])],
)
def test_findings_are_those_of_the_json(rows, expected):
    result = check(Maze.from_rows(rows))
    assert [(each.code, each.cell) for each in result.findings] == expected
    assert [(each.code, each.cell, each.message) for each in result.findings] == [
        (each["code"], tuple(each["cell"]), each["message"])
        for each in json.loads(result.to_json())["findings"]
    ]


def test_walks():
    result = solve(PIT, heading="right", keep_distances=True)
    assert result.shortest == Path(moves=2, route="RR", start=(0, 0))
    assert result.right == Walk(outcome="stuck", moves=2, route="RD", start=(0, 0), end=(1, 1))
    assert result.distances.tolist() == [[0, 1, 2], [-1, 2, -1]]
    assert PIT.walk((0, 0), "RD") == [(0, 0), (1, 0), (1, 1)]


def test_a_player_takes_keys_within_the_limits():
    maze = Maze.from_rows(["kSDE"], {"k": "key=a", "D": "door=a"})
    assert Player(maze).moved("right") is None
    player = Player(maze, start=(1, 0), max_memory=1).moved("left")
    assert (player.cell, player.keys, player.can_win) == ((0, 0), ["a"], True)
    with pytest.raises(Error, match="max_key_sets="):
        solve(maze, max_key_sets=1)


def test_a_trap_tells_its_story():
    legend = {"k": "key=small", "L": "lock=small"}
    maze = Maze.from_rows(["Sk.LE", "##L##"], legend)
    (trap,) = check(maze).traps
    story = [(event.move, event.kind, event.key, event.cell) for event in trap.events]
    assert story == [(1, "take", "small", (1, 0)), (3, "unlock", "small", (2, 1))]
    assert (trap.safe_moves, trap.shortest) == (["right", "left"], True)
    assert not check(maze, max_key_sets=1).traps[0].shortest


def test_heights_ledges_and_spinners():
    legend = {
        "J": "wall jump=right",
        "r": "spin=right",
        "o": "stop",
        "1": "height=1",
        "2": "height=2",
    }
    assert solve(Maze.from_rows(["SJr..o1.2E"], legend)).shortest.moves == 5
    assert solve(Maze.from_rows(["SJr..o12.E"], legend)).shortest is None


def test_the_three_questions():
    legend = {"c": "visit", "x": "off_limits", "b": "after=red"}
    result = check(Maze.from_rows(["SxbE#c"], legend))
    assert (result.verdict, result.clean, result.solvable) == ("broken", False, True)
    assert [(each.code, each.cell, each.route, each.missing_keys) for each in result.breaches] == [
        ("out-of-bounds", (1, 0), "R", []),
        ("too-early", (2, 0), "RR", ["red"]),
        ("unreachable", (5, 0), None, []),
    ]
    assert [each.code for each in result.findings] == [each.code for each in result.breaches]
