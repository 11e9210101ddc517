from pathlib import Path

import mazelint

ISLE = Path(__file__).parents[2] / "examples" / "isle"


def test_a_project_is_a_world():
    world = mazelint.read_world(ISLE)
    (trap,) = mazelint.check(world).traps
    assert (trap.maps, trap.size) == (["Cape"], 3)
    assert len(mazelint.check(mazelint.read_world(ISLE, have=[])).traps) == 2
    assert [result.verdict for result in mazelint.lint(ISLE)] == ["traps"]
    assert mazelint.check(mazelint.read(ISLE)).by_map()["Cape"].trap_cells == 3
