import json
import subprocess
from pathlib import Path

import mazelint
import numpy as np
import pytest
from mazelint import Edit, Error, Maze, World, check, fix, solve
from PIL import Image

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
    assert check(fix(world).fixed).verdict == "clean"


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


def test_a_worlds_arrays_are_as_wide_as_its_widest_map():
    files = {"hall.maze": "S.w", "moon.maze": ".", "pit.maze": ".E"}
    world = mazelint.read_world(".", legend={"w": "warp=pit:0,0"}, files=files)
    assert world.names == ["hall", "moon", "pit"]
    result = check(world)
    assert result.unreachable_maps == ["moon"]
    distances = solve(world, keep_distances=True).distances
    assert distances.tolist() == [[0, 1, -1], *[[-1, -1, -1]] * 3, [2, 3, -1]]
    assert result.reachable.tolist() == (distances >= 0).tolist()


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


def test_a_named_config_and_what_reading_assumed():
    files = {"a.maze": "Title line\n.~..", "my.toml": "[legend]\n'~' = 'ice'"}
    maze = mazelint.read("a.maze", config="my.toml", files=files, allow_missing_ends=True)
    assert (maze.file, maze.format, maze.level, maze.origin) == ("a.maze", "text", None, (0, 0))
    assert (maze.traits((1, 0)), maze.notes[0].code) == ("ice", "skipped-title")
    assert mazelint.parse("S~E", config_text=files["my.toml"]).traits((1, 0)) == "ice"
    with pytest.raises(Error, match="max_cells="):
        mazelint.parse("S.E", format="text", max_cells=2)


def test_a_level_without_a_goal_may_take_its_start():
    level = """<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8"/>"""
    maze = mazelint.parse(level, starts=(2, 2), starts_as_goals=True)
    assert maze.goals == maze.starts == [(2, 2)]


def tiled(*objects):
    things = "".join(f'<object name="{name}" x="{x}"/>' for name, x in objects)
    sizes = 'width="3" height="1" tilewidth="1" tileheight="1"'
    return f"<map {sizes}><objectgroup>{things}</objectgroup></map>"


@pytest.mark.parametrize(
    ("level", "config", "verdict"),
    [
        (tiled(("Player", 0)), "", "clean"),
        (tiled(("Exit", 0)), "", "skipped"),
        (tiled(("Player", 9), ("Exit", 0)), "", "broken"),
        (tiled(("Player", 0), ("Exit", 2)), "[[rule]]\nlayer = 'Wals'\nadd = 'wall'", "unchecked"),
    ],
)
def test_a_file_has_the_verdict_of_the_program(tmp_path, level, config, verdict):
    (tmp_path / "mazelint.toml").write_text(config)
    (path := tmp_path / "a.tmx").write_text(level)
    maze = mazelint.read(path)
    assert [without_messages(check(maze).to_json())] == printed("check", path)
    assert check(maze).verdict == mazelint.check_many([maze]).verdict[0] == verdict


def test_only_a_check_takes_the_start_as_the_goal():
    maze = mazelint.parse(tiled(("Player", 0)))
    assert (check(maze).clean, fix(maze).edits, maze.goals) == (True, [], [])
    with pytest.raises(Error, match="no goal"):
        solve(maze)


def test_a_level_that_is_skipped_has_no_fix():
    result = fix(mazelint.parse(tiled(("Exit", 0))))
    assert (result.verdict, result.edits, result.fixed) == ("skipped", None, None)


def test_a_world_is_taken_map_by_map():
    world = mazelint.read_world("examples/keep")
    result = check(world)
    maps = result.by_map()
    assert list(maps) == world.names
    assert sum(each.trap_cells for each in maps.values()) == result.trap_cells
    assert sum(len(each.findings) for each in maps.values()) == len(result.findings)
    for finding in maps["cellar"].findings:
        x, y = finding.cell_in_map
        assert maps["cellar"].trapped[y, x]
        assert world.find(world.locate(finding.cell)) == finding.cell
    assert world.split(mazelint.guide(world).safe_moves)["cellar"].shape == (7, 11, 4)


def test_maps_of_one_name_are_told_apart():
    world = World({"a/hall": Maze.from_rows(["SE"]), "b/hall": Maze.from_rows(["..."])})
    assert world.names == ["a/hall", "b/hall"]
    assert world.find(world.locate((2, 2))) == (2, 2)


@pytest.mark.parametrize("mode", ["P", "1", "L", "LA", "I;16", "I;16B", "I", "F", "CMYK", "RGBA"])
def test_a_pillow_image_reads_alike_in_every_mode(mode):
    grey = Image.open("examples/blocks.png").convert("L")
    if mode.startswith("I;16"):
        deep = (np.array(grey).astype(int) * 200 + 9000).astype(">u2" if "B" in mode else "<u2")
        image = Image.frombytes(mode, grey.size, deep.tobytes())
    else:
        image = grey.convert("RGB").quantize() if mode == "P" else grey.convert(mode, dither=0)
    wanted = solve(mazelint.read("examples/blocks.png")).shortest
    assert (image.mode, solve(mazelint.read_pixels(image)).shortest) == (mode, wanted)


def test_pixels():
    blocks = np.array([[0, 1, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]], np.uint8)
    grey = 255 * blocks.repeat(4, axis=0).repeat(4, axis=1)
    for image in (grey, np.dstack([grey] * 3)):
        assert solve(mazelint.read_pixels(image, cell_size=4)).shortest.route == "DRRD"
    assert mazelint.read_pixels(255 - grey, cell_size=4, invert=True).traits((0, 0)) == "wall"
    for image in (grey / 255, grey[:0], grey[0]):
        with pytest.raises(Error):
            mazelint.read_pixels(image)


def test_fixing():
    result = fix(mazelint.parse("S,.,E\n#,v,#\n", keep_text=True), edits="close")
    assert (result.edits, result.minimal, result.lower_bound) == ([Edit("close", (1, 1))], True, 1)
    assert result.rewritten() == b"S,.,E\n#,#,#\n"
    walled = mazelint.parse("+---+---+\n| S | E |\n+---+---+\n")
    assert fix(walled).edits == [Edit("open", (0, 0), "right")]
    assert fix(walled).fixed.thin_walls((0, 0)) == ["up", "down", "left"]
    assert fix(walled, edits="close").fixed is None
    assert fix(walled, effort=0, keep_border=True).verdict == "unsolvable"
    with pytest.raises(Error, match="keep_text"):
        fix(walled).rewritten()


def test_deliberate_traps():
    maze = Maze.from_rows(["S.E", "#v#"])
    result = check(maze, allow=check(maze).traps[0].entries)
    assert (result.verdict, result.allowed_cells, result.allowed.sum()) == ("clean", 1, 1)


def test_warnings_are_not_repeated_or_kept_after_a_fix():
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


KEYLESS_DOOR = """<map width="3" height="1" tilewidth="1" tileheight="1"><objectgroup>
<object name="Player"/><object name="Exit" x="2"/>
<object x="1"><properties><property name="mazelint" value="door=red"/></properties></object>
</objectgroup></map>"""


def test_a_doubt_is_settled_by_its_lines_or_by_an_argument():
    result = mazelint.check(mazelint.parse(KEYLESS_DOOR))
    assert (result.verdict, result.clean) == ("unchecked", False)
    (doubt,) = result.doubts
    assert (doubt.code, doubt.cell) == ("keyless-door", (1, 0))
    assert doubt.message.endswith("have=['red']")
    assert [choice.gives for choice in doubt.choices] == ["clean", "unsolvable"]
    for choice in doubt.choices:
        settled = mazelint.parse(KEYLESS_DOOR, config_text=choice.config)
        assert mazelint.check(settled).verdict == choice.gives
    assert mazelint.check(mazelint.parse(KEYLESS_DOOR, have=["red"])).clean
    assert not mazelint.check(mazelint.parse(KEYLESS_DOOR, have=[])).solvable


def test_a_world_keeps_the_doubts_of_its_maps_and_fails_on_a_broken_warp():
    assert mazelint.check(mazelint.World({"a": mazelint.parse("S1E\n010")})).verdict == "unchecked"
    town = mazelint.Maze.from_rows(["wSE"], {"w": "warp=gone"})
    result = mazelint.check(mazelint.World({"town": town}))
    assert (result.verdict, result.solvable) == ("broken", True)
    assert [finding.code for finding in result.findings] == ["warp-no-target"]
