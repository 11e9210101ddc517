"""SciPy on a CSP map, or OpenCV on a POJ maze. usage: peers.py scipy|opencv FILE

Prints the seconds spent building and searching, then the answer: SciPy's is the judge's, and
OpenCV's is the number of reachable cells.
"""

import sys
import time
from pathlib import Path

import cv2  # type: ignore
import numpy as np  # type: ignore
from scipy.sparse import csgraph, csr_matrix  # type: ignore


def read_grid(path: str, header_lines: int) -> np.ndarray:
    rows = Path(path).read_bytes().splitlines()[header_lines:]
    return np.frombuffer(b"".join(rows), dtype=np.uint8).reshape(len(rows), -1)


def with_scipy(path: str) -> tuple[float, float, str]:
    grid = np.pad(read_grid(path, 1), 1, constant_values=ord("#"))
    width = grid.shape[1]
    cells = grid.ravel()
    began = time.perf_counter()
    sources, targets = [], []
    for offset, glyphs in ((1, b"+ST-"), (-1, b"+ST-"), (width, b"+ST|."), (-width, b"+ST|")):
        movers = np.flatnonzero(np.isin(cells, list(glyphs)))
        movers = movers[cells[movers + offset] != ord("#")]
        sources.append(movers)
        targets.append(movers + offset)
    edges = (np.concatenate(sources), np.concatenate(targets))
    forward = csr_matrix((np.ones(len(edges[0])), edges), shape=(cells.size, cells.size))
    backward = forward.T.tocsr()
    start, goal = (int(np.argmax(cells == ord(glyph))) for glyph in "ST")
    built = time.perf_counter()
    trapped = np.zeros(cells.size, dtype=bool)
    trapped[csgraph.breadth_first_order(forward, start, return_predecessors=False)] = True
    solvable = trapped[goal]
    trapped[csgraph.breadth_first_order(backward, goal, return_predecessors=False)] = False
    answer = str(np.count_nonzero(trapped)) if solvable else "I'm stuck!"
    return built - began, time.perf_counter() - built, answer


def with_opencv(path: str) -> tuple[float, float, str]:
    grid = read_grid(path, 2)
    began = time.perf_counter()
    image = (grid != ord("#")).astype(np.uint8)
    y, x = divmod(int(np.argmax(grid == ord("S"))), grid.shape[1])
    built = time.perf_counter()
    filled = cv2.floodFill(image, None, (x, y), (2,))[0]
    return built - began, time.perf_counter() - built, str(filled)


if __name__ == "__main__":
    print(*{"scipy": with_scipy, "opencv": with_opencv}[sys.argv[1]](sys.argv[2]))
