import json
import subprocess
from pathlib import Path

import mazelint
import numpy as np
import pytest
from mazelint import Edit, Error, Maze, World, check, fix, solve

pytestmark = pytest.mark.usefixtures("in_project")


def without_messages(line):
    return json.loads(line, object_hook=lambda fields: {**fields, "message": None})


def printed(*arguments):
    run = subprocess.run(
        ["build/release/mazelint", *arguments, "--json"], capture_output=True, check=False
    )
    return [without_messages(line) for line in run.stdout.splitlines()]


@pytest.mark.parametrize("analysis", [check, solve, fix])
@pytest.mark.parametrize(
    "name",
    ["stuck.in", "corn.in", "worksheet.gif", "blocks.png", "levels/cellar.tmx", "levels/lake.ldtk"],
)
def test_results_are_those_of_the_program(analysis, name):
    path = Path("examples") / name
    results = [without_messages(analysis(maze).to_json()) for maze in mazelint.read_all(path)]
    assert results == printed(analysis.__name__, path)


def test_a_folder_apart_and_as_a_world():
    results = mazelint.lint(["examples/keep", Path("missing.txt")])
    assert [without_messages(each.to_json()) for each in results[:-1]] == printed(
        "check", "examples/keep", "missing.txt"
    )[:-1]
    assert (results[-1].code, results[-1].file) == ("cannot-read", "missing.txt")
    world = mazelint.read_world("examples/keep")
    assert [without_messages(check(world).to_json())] == printed(
        "check", "--world", "examples/keep"
    )
    assert check(fix(world).mended).verdict == "clean"


def test_a_world_by_hand():
    hall = Maze.from_rows(["S.>E"], {">": "warp=pit:0,0"})
    pit = Maze.from_rows(["..", "##"])
    world = World({"hall": hall, "pit": pit}, goals=["hall:1,0"])
    (trap,) = check(world).traps
    assert [world.locate(cell) for cell in trap.cells] == [("pit", (0, 0)), ("pit", (1, 0))]
    assert trap.maps == ["pit"]
    assert world.find("pit:1,0") == trap.cells[1]
    beside = World(
        {"a": Maze.from_rows(["S."]), "b": Maze.from_rows([".E"])},
        corners={"a": (0, 0), "b": (2, 0)},
    )
    assert solve(beside).shortest.route == "RRR"


def test_reading_options():
    two = "2\n3 3\n###\nS.E\n###\n4 3\n####\nS..E\n####\n"
    assert mazelint.parse(two, level=2).width == 4
    with pytest.raises(Error, match="found 2 maps; choose one, as with level='1'"):
        mazelint.parse(two)
    assert mazelint.parse("墙S.E".encode("gbk"), encoding="GBK", legend={"墙": "wall"}).starts == [
        (1, 0)
    ]
    assert mazelint.parse("...\n", starts=(0, 0), goals=[(2, 0)]).goals == [(2, 0)]
    files = {"a/map.txt": "S~~E\n", "a/mazelint.toml": b"version = 1\n[legend]\n'~' = 'ice'\n"}
    assert mazelint.read("a/map.txt", files=files).traits((1, 0)) == "ice"
    with pytest.raises(Error, match=r"map.txt:1:2: .* legend=\{'~'"):
        mazelint.read("a/map.txt", files=files, find_config=False)


def test_pixels():
    blocks = np.array([[0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]], np.uint8)
    grey = 255 * blocks.repeat(4, axis=0).repeat(4, axis=1)
    for image in (grey, np.dstack([grey] * 3)):
        assert solve(mazelint.read_pixels(image, cell_size=4)).shortest.route == "DRRD"
    for image in (grey / 255, grey[:0], grey[0]):
        with pytest.raises(Error):
            mazelint.read_pixels(image)


def test_mending():
    result = fix(mazelint.parse("S,.,E\n#,v,#\n", keep_text=True), edits="close")
    assert (result.edits, result.minimal, result.lower_bound) == ([Edit("close", (1, 1))], True, 1)
    assert result.rewritten() == b"S,.,E\n#,#,#\n"
    walled = mazelint.parse("+---+---+\n| S | E |\n+---+---+\n")
    assert fix(walled).edits == [Edit("open", (0, 0), "right")]
    assert fix(walled).mended.thin_walls((0, 0)) == ["up", "down", "left"]
    assert fix(walled, edits="close").mended is None


def test_deliberate_traps():
    maze = Maze.from_rows(["S.E", "#v#"])
    result = check(maze, allow=check(maze).traps[0].entries)
    assert (result.verdict, result.allowed_cells, result.allowed.sum()) == ("clean", 1, 1)


def test_warnings_are_not_repeated_or_kept_after_a_mend():
    result = check(Maze.from_rows(["E.S#E"]))
    assert [remark.code for remark in check(result.maze).warnings] == ["unreachable-goal"]
    assert check(result.maze.edited([Edit("open", (3, 0))])).warnings == []


def test_pictures_and_text(tmp_path):
    maze = Maze.from_array(
        [[2, 0, 3], [1, 4, 1]], dict(enumerate(["floor", "wall", "start", "goal", "exit_to=down"]))
    )
    for each in (maze, check(maze), solve(maze), fix(maze)):
        assert each._repr_svg_().startswith("<svg")
        each.save(tmp_path / "picture.png")
        assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
    assert b"left hand" not in solve(maze).draw(walks=["shortest"])
    assert "moving down from [1, 0] cannot be undone" in str(check(maze))
    assert check(maze).to_annotations().startswith("::error")
    assert b"<image" in solve(mazelint.read("examples/worksheet.gif", keep_art=True)).draw(art=True)
