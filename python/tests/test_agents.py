import gymnasium
import numpy as np
import pytest
from gymnasium.envs.toy_text.frozen_lake import generate_random_map
from mazelint import DIRECTIONS, Maze, Player, check, guide, guide_many

KEYS = {"k": "key=red", "D": "door=red", "s": "key=small", "L": "lock=small"}


def after(player, route):
    for letter in route:
        player = player.moved(letter)
    return player


def test_the_default_masks_are_safe_whatever_the_player_holds():
    maze = Maze.from_rows(["kS>.DE"], KEYS)
    wanted = [[True, True, False, False, True, True]]
    assert check(maze).winning.tolist() == guide(maze).winning.tolist() == wanted
    assert guide(maze).safe_moves[0, 1].tolist() == [False, False, False, True]
    assert guide(maze, keys=["red"]).moves_to_goal.tolist() == [[5, 4, 3, 2, 1, 0]]


def test_a_player_knows_the_way():
    first = Player(Maze.from_rows(["kS>.DE"], KEYS))
    assert (first.moves_to_goal, first.safe_moves) == (6, ["left"])
    assert after(first, "LR").action_mask.tolist() == [False, True, False, True]
    assert (after(first, "R").moves_to_goal, after(first, "R").safe_moves) == (None, [])


def test_players_are_equal_by_their_whole_state():
    maze = Maze.from_rows(["LSLE", "#s##", "#kD#"], KEYS)
    fetched = after(Player(maze), "DDUU")
    left, right = after(fetched, "LR"), after(fetched, "RL")
    assert (left.cell, left.keys) == (right.cell, right.keys)
    assert len({fetched, after(fetched, "DU"), left, right}) == 3
    assert after(Player(maze, (1, 1), keys=["red"]), "U") == fetched
    assert Player(Maze.from_rows(["SE"])) == Player(Maze.from_rows(["SE"]))
    assert Player(Maze.from_rows(["SE"])) != Player(Maze.from_rows(["S.E"]))


def steps_of(lake):
    """For each state that the environment reaches, what each direction gives."""
    env = gymnasium.make("FrozenLake-v1", desc=lake, is_slippery=False).unwrapped
    steps, states = {}, [env.reset()[0]]
    for state in states:
        steps[state] = {}
        for action, direction in enumerate(["left", "down", "right", "up"]):
            env.s = state
            end, reward, is_over, *_ = env.step(action)
            steps[state][direction] = end, reward, is_over
            if not is_over and end not in states:
                states.append(end)
    return env, steps


@pytest.fixture(scope="module")
def lake_legend(manual):
    return manual["lake_legend"]


def test_the_manuals_legend_is_true_of_the_real_frozen_lake(lake_legend):
    random = np.random.default_rng(1)
    for _ in range(500):
        # The goal may lie anywhere, so that there is ice behind it.
        cells = random.choice(["F", "H"], 36, p=[0.7, 0.3])
        cells[random.choice(36, 2, replace=False)] = "S", "G"
        env, steps = steps_of(["".join(row) for row in cells.reshape(6, 6)])
        moves = {}
        for _ in steps:
            for state, ways in steps.items():
                lengths = [
                    1 if reward else 1 + moves[end]
                    for end, reward, _ in ways.values()
                    if reward or end in moves
                ]
                moves.update({state: min(lengths)} if lengths else {})
        maze = Maze.from_array(env.desc, lake_legend)
        ends = {end for ways in steps.values() for end, *_ in ways.values()}
        assert set(np.flatnonzero(check(maze).reachable)) == ends | set(steps)
        found = guide(maze)
        for state, ways in steps.items():
            cell = divmod(state, 6)
            assert found.moves_to_goal[cell] == moves.get(state, -1)
            assert found.safe_moves[cell].tolist() == [
                end != state and (reward > 0 or end in moves)
                for end, reward, _ in map(ways.get, DIRECTIONS)
            ]


def test_gymnasiums_own_lakes_go_into_a_batch(lake_legend):
    lakes = [generate_random_map(size, seed=size) for size in range(3, 9)]
    batch = guide_many(lakes, lake_legend)
    assert [each.shape for each in batch.moves_to_goal] == [(size, size) for size in range(3, 9)]
    assert all(each[0, 0] for each in batch.winning)
