#!/usr/bin/env python3
"""Exits with 42 if the input is exactly as the statement says, and else with 43."""

import re
import sys

lines = iter(sys.stdin.buffer.readlines())


def require(holds: object, rule: str) -> None:
    if not holds:
        print("expected", rule, file=sys.stderr)
        sys.exit(43)


def read(pattern: str, rule: str) -> str:
    line = next(lines, b"").decode("latin-1")
    require(re.fullmatch(pattern + "\n", line), rule)
    return line[:-1]


def read_maze() -> None:
    side = "([3-9]|[1-3][0-9]|40)"
    width, height = map(int, read(f"{side} {side}", "a width and a height from 3 to 40").split())
    rows = [read(f"[#.SE]{{{width}}}", "a row of that width") for _ in range(height)]
    text = "".join(rows)
    require(text.count("S") == text.count("E") == 1, "one S and one E")
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    require(border.replace("#", "") in ("SE", "ES"), "S and E on the sides, and else a wall")

    start, goal = (complex(*divmod(text.index(end), width)) for end in "SE")
    require(abs(start - goal) > 1, "S and E apart")
    left = {complex(*divmod(at, width)) for at, glyph in enumerate(text) if glyph != "#"}
    work = [start]
    for cell in work:
        found = left & {cell + step for step in (1, -1, 1j, -1j)}
        left -= found
        work += found
    require(goal not in left, "a way from S to E")


for _ in range(int(read("([1-9][0-9]{0,2}|1000)", "the number of mazes, from 1 to 1000"))):
    read_maze()
require(next(lines, None) is None, "nothing after the last maze")
sys.exit(42)
