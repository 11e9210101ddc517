"""Makes a large Tiled world, to measure `--world` on."""

import json
import random
from pathlib import Path

SIDE = 32
TILE = 16


def thing(x: int, y: int, traits: str) -> dict[str, object]:
    return {"x": x * TILE, "y": y * TILE, "properties": [{"name": "mazelint", "value": traits}]}


def level(walls: list[bool], things: list[dict[str, object]]) -> str:
    numbered = [each | {"id": number} for number, each in enumerate(things, 1)]
    layers = [
        {"type": "tilelayer", "name": "Walls", "data": list(map(int, walls))},
        {"type": "objectgroup", "name": "Things", "objects": numbered},
    ]
    size = {"width": SIDE, "height": SIDE, "tilewidth": TILE, "tileheight": TILE}
    return json.dumps({"type": "map", **size, "tilesets": [{"firstgid": 1}], "layers": layers})


def write_world(folder: Path, across: int, keys: int, seed: int) -> Path:
    """Maps edge to edge, with keys that can be fetched in any order, and a door for each.

    The last door has a pit behind it, so the finding's route needs every key.
    """
    rng = random.Random(seed)
    last = across * across - 1
    things: list[list[dict[str, object]]] = [[] for _ in range(last + 1)]
    things[0].append(thing(0, 0, "start goal"))
    for key, number in enumerate(rng.sample(range(1, last), keys)):
        things[number].append(thing(SIDE // 2, 0, f"key={key}"))
        things[last].append(thing(SIDE // 2, 0, f"door={key} exit_to="))
    folder.mkdir(parents=True, exist_ok=True)
    maps = []
    for number, own in enumerate(things):
        row, column = divmod(number, across)
        walls = [cell >= SIDE and rng.random() < 0.2 for cell in range(SIDE * SIDE)]
        name = f"map{number}.tmj"
        (folder / name).write_text(level(walls, own))
        maps.append({"fileName": name, "x": column * SIDE * TILE, "y": row * SIDE * TILE})
    world = folder / "all.world"
    world.write_text(json.dumps({"maps": maps}))
    return world
