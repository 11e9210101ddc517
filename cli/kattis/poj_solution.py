#!/usr/bin/env python3
"""Follows the wall with each hand, and then searches breadth first."""

import sys

CLOCKWISE = [-1j, 1, 1j, -1]


def follow(cells: "dict[complex, str]", cell: complex, hand: int) -> int:
    # Only one side of S is open, so the first heading does not matter.
    heading, visited = 0, 1
    while cells[cell] != "E":
        heading = (heading + hand) % 4
        while cell + CLOCKWISE[heading] not in cells:
            heading = (heading - hand) % 4
        cell += CLOCKWISE[heading]
        visited += 1
    return visited


def shortest(cells: "dict[complex, str]", start: complex) -> int:
    work, visited = [start], {start: 1}
    for cell in work:
        for other in (cell + step for step in CLOCKWISE):
            if other in cells and other not in visited:
                visited[other] = visited[cell] + 1
                work.append(other)
    return next(count for cell, count in visited.items() if cells[cell] == "E")


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    width, height = int(next(words)), int(next(words))
    maze = {complex(x, y): c for y in range(height) for x, c in enumerate(next(words)) if c != "#"}
    entrance = next(cell for cell, glyph in maze.items() if glyph == "S")
    print(follow(maze, entrance, -1), follow(maze, entrance, 1), shortest(maze, entrance))
