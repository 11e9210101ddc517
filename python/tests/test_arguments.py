import mazelint
import numpy as np
import pytest
from mazelint import Edit, Error, Maze, Player, World, check, fix, guide

MAZE = Maze.from_rows(["S.E", "#v#"])
WORLD = World({"a": MAZE})

CALLS = {
    "traits": lambda bad: MAZE.traits(bad),
    "thin_walls": lambda bad: MAZE.thin_walls(bad),
    "walk": lambda bad: MAZE.walk(bad, "R"),
    "route": lambda bad: MAZE.walk((0, 0), bad),
    "edited": lambda bad: MAZE.edited(bad),
    "edit": lambda bad: MAZE.edited([Edit("open", bad)]),
    "from_rows": lambda bad: Maze.from_rows(["SE"], {"x": bad}),
    "from_array": lambda bad: Maze.from_array(bad, {}),
    "locate": lambda bad: WORLD.locate(bad),
    "find": lambda bad: WORLD.find(bad),
    "find in a map": lambda bad: WORLD.find(("a", bad)),
    "split": lambda bad: WORLD.split(bad),
    "have": lambda bad: World({"a": MAZE}, have=[bad, None]),
    "corner": lambda bad: World({"a": MAZE}, corners={"a": [bad]}),
    "moved": lambda bad: Player(MAZE).moved(bad),
    "keys": lambda bad: guide(MAZE, [bad, None]),
    "read": lambda bad: mazelint.read(bad),
    "read_world": lambda bad: mazelint.read_world([bad]),
    "parse": lambda bad: mazelint.parse(bad),
    "files": lambda bad: mazelint.parse("SE", files=[bad]),
    "pixels": lambda bad: mazelint.read_pixels(bad),
    "language": lambda bad: mazelint.set_language([bad]),
    "draw": lambda bad: MAZE.draw(walks=bad),
    "save": lambda bad: MAZE.save(bad),
    "progress": lambda bad: mazelint.check_many([MAZE], progress=[bad]),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_wrong_argument_gets_a_sentence(call):
    for bad in (None, 1.5, object(), "\ud800?", (1, 2, 3), (2**70, 0)):
        with pytest.raises(Error):
            CALLS[call](bad)


def test_numpys_numbers_and_booleans_are_taken():
    cell = np.array([1, 1], np.uint8)
    assert MAZE.traits(cell) == MAZE.traits(tuple(cell)) == "exit_to=down"
    assert WORLD.find(WORLD.locate(cell)) == Player(MAZE, cell).cell == (1, 1)
    assert check(MAZE, max_traps=np.int8(1), allow=np.array([[(1, 0), (1, 1)]])).clean
    assert fix(MAZE, keep_border=np.True_, effort=np.int64(9), edits=np.str_("close")).edits
    assert mazelint.parse("1\n2 1\nSE\n", level=np.int64(1), invert=np.False_).width == 2


def test_memory_counts_mebibytes_as_in_the_program():
    assert fix(Maze.from_rows(["S" + "." * 60 + "E", "#v" + "#" * 60]), max_memory=1).edits
    with pytest.raises(Error, match="it counts MiB"):
        check(MAZE, max_memory=2**30)
