"""A program as a user of version 1.1 wrote it, with the whole package. Add, but never edit."""

import json

import mazelint as m
import numpy as np
import pytest

LIMITS = {"threads": 1, "max_key_sets": 9, "max_memory": 2**20}
PIT = ["S.E", "#v#"]


def fields(thing, names):
    return [getattr(thing, name) for name in names.split()]


def test_types():
    assert m.__version__.count(".") == 2
    assert all([m.Cell, m.Direction, m.Entry, m.Legend])


def test_mazes(tmp_path):
    maze = m.Maze.from_rows(
        rows=["k.D"], legend={"k": "key=a", "D": "door=a"}, starts=(1, 0), goals=[(2, 0)]
    )
    assert fields(maze, "width height origin starts goals") == [3, 1, (0, 0), [(1, 0)], [(2, 0)]]
    assert fields(maze, "file format level warnings notes") == [None, "text", None, [], []]
    assert (maze.traits((0, 0)), maze.thin_walls((0, 0))) == ("key=a", [])
    assert maze.walk(start=(1, 0), route="L") == [(1, 0), (0, 0)]
    player = m.Player(maze, start=(1, 0), **LIMITS).moved("left")
    assert fields(player, "cell crossed keys can_win") == [(0, 0), [(0, 0)], ["a"], True]
    assert maze.draw(format="svg", title="t", art=False, walks=["left"]).startswith(b"<svg")
    maze.save(tmp_path / "maze.png")
    assert (tmp_path / "maze.png").read_bytes().startswith(b"\x89PNG")


def test_check():
    result = m.check(m.Maze.from_rows(PIT), max_traps=1, allow=[], **LIMITS)
    assert isinstance(result, m.CheckResult) and isinstance(result.traps[0], m.Trap)
    assert fields(result, "verdict clean solvable traps_truncated") == ["traps", False, True, False]
    assert fields(result, "reachable_cells trap_cells allowed_cells") == [4, 1, 0]
    assert [each.sum() for each in fields(result, "reachable winning trapped allowed")] == [
        4,
        3,
        1,
        0,
    ]
    assert not any(fields(result, "unreachable_goals unreachable_keys warnings notes approach"))
    trap, entry = result.traps[0], ((1, 0), (1, 1))
    assert fields(trap, "size entry route start cells") == [1, entry, "RD", (0, 0), [(1, 1)]]
    assert fields(trap, "bounds entry_count entries") == [((1, 1), (1, 1)), 1, [entry]]
    assert fields(trap, "keys missing_keys allowed") == [[], [], None]
    assert json.loads(result.to_json())["verdict"] == "traps"
    assert result.to_annotations().startswith("::error") and "trap" in str(result)
    assert m.check(result.maze, allow=[entry]).clean
    near = m.check(m.parse("S.#E")).approach
    assert isinstance(near, m.Approach)
    assert fields(near, "cell goal route start") == [(1, 0), (3, 0), "R", (0, 0)]


def test_solve():
    result = m.solve(m.Maze.from_rows(PIT), heading="right", keep_distances=True, **LIMITS)
    assert [type(each) for each in (result, result.shortest, result.left)] == [
        m.SolveResult,
        m.Path,
        m.Walk,
    ]
    assert fields(result.shortest, "moves route start") == [2, "RR", (0, 0)]
    assert fields(result.right, "outcome moves route start end") == [
        "stuck",
        2,
        "RD",
        (0, 0),
        (1, 1),
    ]
    assert result.distances.tolist() == [[0, 1, 2], [-1, 2, -1]]


def test_fix():
    maze = m.parse("S.E\n#v#\n", keep_text=True)
    result = m.fix(maze, edits="close", effort=100, keep_border=True, allow=[], **LIMITS)
    assert isinstance(result, m.FixResult)
    assert result.edits == [m.Edit(kind="close", cell=(1, 1), side=None)]
    assert fields(result, "verdict minimal lower_bound") == ["traps", True, 1]
    assert m.check(result.mended).clean and m.check(maze.edited(result.edits)).clean
    assert result.rewritten() == b"S.E\n###\n"


def test_batches():
    levels, legend = np.array([[[0, 0]], [[0, 7]]]), {0: "floor"}
    ends = {"starts": (0, 0), "goals": (1, 0)}
    assert m.Maze.from_array(array=levels[0], legend=legend, **ends).width == 2
    checked = m.check_many(arrays=levels, legend=legend, **ends, **LIMITS)
    columns = fields(checked, "verdict clean solvable trap_cells reachable_cells")
    assert [column[0] for column in columns] == ["clean", True, True, 0, 2]
    solved = m.solve_many(arrays=levels, legend=legend, heading="up", **ends, **LIMITS)
    assert [column.tolist() for column in fields(solved, "shortest left right")] == [[1, -1]] * 3
    assert (type(checked), type(solved)) == (m.CheckBatch, m.SolveBatch)
    assert list(checked.errors) == list(solved.errors) == [1] and len(checked) == len(solved) == 2


def test_reading():
    files = {"a.maze": "Title line\n.~x.", "my.toml": "[legend]\n'~' = 'ice'"}
    options = {
        "format": "text",
        "legend": {"x": "floor"},
        "encoding": "UTF-8",
        "config": "my.toml",
        "find_config": False,
        "files": files,
        "max_cells": 9,
        "keep_art": True,
        "allow_missing_ends": True,
        "starts": (0, 0),
        "goals": (3, 0),
    }
    maze = m.read(path="a.maze", starts_as_goals=True, **options)
    assert fields(maze, "file format") == ["a.maze", "text"] and isinstance(maze.notes[0], m.Remark)
    assert fields(maze.notes[0], "code cell file line") == ["skipped-title", None, None, None]
    assert maze.notes[0].message and len(m.read_all(path="a.maze", **options)) == 1
    assert m.lint(paths="a.maze", max_traps=1, **options, **LIMITS)[0].clean
    assert m.parse(content="1\n3 3\n###\nS.E\n###", level=1, config_text="").level == "1"
    pixels = np.array([[0, 255]], np.uint8)
    picture = m.read_pixels(image=pixels, cell_size=1, invert=True, allow_missing_ends=True)
    assert picture.traits((1, 0)) == "wall"
    with pytest.raises(ValueError) as caught:
        m.parse("S?E")
    assert isinstance(caught.value, m.Error) and caught.value.message
    assert fields(caught.value, "code line column level") == ["unknown-glyph", 1, 2, None]


def test_worlds():
    town = m.Maze.from_rows(["..w"], {"w": "warp=cave:0,0"})
    maps = {"town": town, "cave": m.Maze.from_rows(["."]), "moon": m.Maze.from_rows(["."])}
    world = m.World(maps=maps, starts=["town:0,0"], goals=["town:1,0"], corners={"town": (0, 0)})
    result = m.check(world)
    assert (result.traps[0].maps, result.unreachable_maps) == (["cave"], ["moon"])
    assert world.locate(world.find("cave:0,0")) == ("cave", (0, 0)) and world.names == list(maps)
    read = m.read_world(paths=".", starts=["a:0,0"], goals=["a:1,0"], files={"a.maze": ".."})
    assert m.check(read).clean
