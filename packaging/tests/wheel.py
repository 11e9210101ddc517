"""An installed wheel does each job that needs a library, with only NumPy beside it."""

import pickle
import tempfile
from pathlib import Path

import mazelint
import numpy as np

examples = Path(__file__).parents[2] / "examples"

cellar = mazelint.read(examples / "levels/cellar.tmx")
assert mazelint.check(pickle.loads(pickle.dumps(cellar))).trap_cells == 13
assert mazelint.solve(mazelint.read(examples / "blocks.png")).shortest.moves > 0

levels = np.array([[[2, 0, 3]], [[2, 1, 3]]])
batch = mazelint.check_many(levels, {0: "floor", 1: "wall", 2: "start", 3: "goal"})
assert batch.clean.tolist() == [True, False]

with tempfile.TemporaryDirectory() as folder:
    chinese = Path(folder, "迷宫.txt")
    chinese.write_text("1 3\nＳＴ｜\n", encoding="gbk")
    assert mazelint.check(mazelint.read(chinese, encoding="GBK")).trap_cells == 1
