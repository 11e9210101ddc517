"""A solution to CCF CSP 201312-5 with one mistake, for `mazelint stress` to find."""

import sys

MASKS = {"#": 0x0, "-": 0x5, "|": 0xA, ".": 0x8, "+": 0xF, "S": 0xF, "T": 0xF}
STEPS = [(1, 0), (0, -1), (-1, 0), (0, 1)]  # Right, up, left, down.

rows = sys.stdin.read().split()[2:]
cells = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph != "#"}


def flood(origin: str, is_backward: bool) -> set[tuple[int, int]]:
    queue = [cell for cell in cells if cells[cell] == origin]
    seen = set(queue)
    for x, y in queue:
        if cells[x, y] == "T" and not is_backward:
            continue
        for i, (dx, dy) in enumerate(STEPS):
            other = (x + dx, y + dy)
            if other not in cells or other in seen:
                continue
            glyph, direction = (cells[other], (i + 2) % 4) if is_backward else (cells[x, y], i)
            if MASKS[glyph] >> direction & 1:
                seen.add(other)
                queue.append(other)
    return seen


reached, winning = flood("S", False), flood("T", True)
print(len(reached - winning) if reached & winning else "I'm stuck!")
