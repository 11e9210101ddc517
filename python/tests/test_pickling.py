import copy
import multiprocessing
import pickle
import shutil

import joblib
import mazelint
import numpy as np
import pytest
from mazelint import Edit, Error, Maze, Player, World, check, fix, solve

pytestmark = pytest.mark.usefixtures("in_project")

PIT = ["S.E", "#v#"]


def again(value):
    return pickle.loads(pickle.dumps(value))


@pytest.fixture
def mazes(tmp_path):
    """Of every origin. Their files and arrays are gone."""
    folder = shutil.copytree("examples", tmp_path / "examples")
    array = np.array([[2, 0, 3]])
    hall = Maze.from_rows(["S.wE"], {"w": "warp=pit:0,0"})
    found = [
        Maze.from_array(array, {0: "floor", 1: "wall", 2: "start", 3: "goal"}),
        Maze.from_rows(PIT).edited([Edit("open", (0, 1))]).edited([Edit("close", (1, 0))]),
        mazelint.parse("S1E\n010"),
        World({"hall": hall, "pit": mazelint.read(folder / "levels/cellar.tmx")}),
        mazelint.read(folder / "worksheet.gif"),
        *mazelint.read_all(folder / "levels/lake.ldtk"),
        mazelint.read_world(folder / "keep"),
        mazelint.read_world(folder / "isle"),
        *(each.maze for each in mazelint.lint(folder / "levels")),
    ]
    array[0, 1] = 1
    shutil.rmtree(folder)
    return found


def test_a_maze_opens_without_its_files(mazes):
    for maze in mazes:
        other = again(again(maze))
        assert (type(other), repr(other)) == (type(maze), repr(maze))
        assert check(other).to_json() == check(maze).to_json()


@pytest.mark.parametrize("copied", [again, copy.copy, copy.deepcopy])
def test_a_result_keeps_all_that_it_has(mazes, copied):
    for result in map(check, mazes):
        other = copied(copied(result))
        for name in ("verdict", "findings", "doubts", "traps", "breaches", "approach", "warnings"):
            assert getattr(other, name) == getattr(result, name)
        assert np.array_equal(other.trapped, result.trapped)
        assert (str(other), other.draw()) == (str(result), result.draw())
    assert copied(solve(mazes[0], keep_distances=True)).distances.tolist() == [[0, 1, 2]]
    fixed = copied(fix(mazelint.parse("\n".join(PIT), keep_text=True), edits="close"))
    assert (fixed.rewritten(), check(fixed.fixed).clean) == (b"S.E\n###", True)


def test_a_result_is_not_worked_out_again(monkeypatch):
    result = again(fix(Maze.from_rows(PIT)))
    monkeypatch.delattr(mazelint._native, "analyse")
    assert (len(result.edits), result.findings, '"edits"' in result.to_json()) == (1, [], True)


def test_a_player_keeps_its_state():
    maze = Maze.from_rows(["LSLE", "#s##"], {"s": "key=small", "L": "lock=small"})
    player = Player(maze).moved("D").moved("U").moved("R").moved("L")
    other = again(player)
    assert (other, hash(other), other.moves_to_goal) == (player, hash(player), 2)
    assert other != Player(maze)


def test_batches_and_errors():
    levels = [PIT, ["S?E"]]
    for batch in (mazelint.solve_many(levels), mazelint.fix_many(levels)):
        assert list(again(batch)) == list(copy.deepcopy(batch)) == list(batch)
    batch = again(mazelint.check_many(levels, keep_cells=True))
    assert (batch.trapped[0].sum(), batch.errors[1].column) == (1, 2)
    assert again(mazelint.guide_many(levels)).moves_to_goal[0][0].tolist() == [2, 1, 0]


def test_another_release_is_refused_by_name(monkeypatch):
    pickled = pickle.dumps(Maze.from_rows(PIT))
    monkeypatch.setattr(mazelint._native, "version", "9.9")
    with pytest.raises(Error, match="mazelint 9.9 cannot open it"):
        pickle.loads(pickled)


def test_other_processes_take_mazes_and_give_results(mazes):
    wanted = [check(maze).verdict for maze in mazes]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert [each.verdict for each in pool.map(check, mazes)] == wanted
    results = joblib.Parallel(2)(map(joblib.delayed(check), mazes))
    assert [each.verdict for each in results] == wanted
