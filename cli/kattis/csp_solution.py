#!/usr/bin/env python3
"""Floods forward from S and backward from T, and counts the cells that only the first flood has."""

import sys

ANY = [(0, 1), (0, -1), (1, 0), (-1, 0)]
EXITS = {"+": ANY, "S": ANY, "T": ANY, "-": ANY[:2], "|": ANY[2:], ".": [(1, 0)]}

rows = sys.stdin.read().split()[2:]
cells = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}


def flood(end: str, sign: int) -> "set[tuple[int, int]]":
    work = [cell for cell, glyph in cells.items() if glyph == end]
    seen = set(work)
    for y, x in work:
        for dy, dx in ANY:
            other = (y + sign * dy, x + sign * dx)
            source = (y, x) if sign > 0 else other
            if other in cells and other not in seen and (dy, dx) in EXITS[cells[source]]:
                seen.add(other)
                work.append(other)
    return seen


reached, winning = flood("S", 1), flood("T", -1)
print(len(reached - winning) if reached & winning else "I'm stuck!")
