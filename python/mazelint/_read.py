import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays import Cell, as_array
from ._error import Error
from ._maze import Limits, Maze, World
from ._results import CheckResult
from ._words import fault

FilePath: TypeAlias = str | os.PathLike[str]


class Reading(TypedDict, total=False):
    format: str
    legend: Mapping[str, str]
    have: Sequence[str]
    assume: Mapping[str, str]
    exclude: Sequence[str]
    level: str | int
    encoding: str
    config: FilePath
    config_text: str
    find_config: bool
    files: Mapping[str, bytes | str]
    cell_size: float
    invert: bool
    max_cells: int
    keep_art: bool


class Ends(TypedDict, total=False):
    starts: Cell | Sequence[Cell]
    goals: Cell | Sequence[Cell]
    allow_missing_ends: bool


class MapReading(Reading, Ends, total=False):
    starts_as_goals: bool
    keep_text: bool


class Linting(Reading, Ends, Limits, total=False):
    max_traps: int


def _bytes_of(content: bytes | str) -> bytes:
    return content.encode() if isinstance(content, str) else bytes(memoryview(content))


def _keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    keywords = dict(options)
    for name in ("starts", "goals"):
        cells = as_array(options.get(name, []), name)
        if cells.shape == (2,) and cells.dtype.kind in "iu":
            keywords[name] = [cells.tolist()]
    if isinstance(options.get("level"), int):
        keywords["level"] = str(options["level"])
    if isinstance(files := options.get("files"), Mapping):
        keywords["files"] = {os.fspath(name): _bytes_of(each) for name, each in files.items()}
    return keywords


def _paths(paths: FilePath | Iterable[FilePath]) -> list[FilePath]:
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def _only(maps: list[_native.Game], if_several: str) -> Maze:
    if not maps:
        raise fault("no_map")
    first = Maze._of(maps[0])
    if len(maps) > 1:
        raise fault(if_several, len(maps), repr(first.level), file=first.file)
    return first


def read(path: FilePath, **options: Unpack[MapReading]) -> Maze:
    """Reads a file of one map, in any format that the program reads.

    Args:
        format: Such as "csp" or "text". By default it is told from the content.
        legend: New meanings for the glyphs of a text, as in `{"~": "ice"}`.
        starts, goals: Cells that replace the map's own.
        have: The keys that the player holds at the start. Doors without a key then stay shut.
        assume: Settles doubts by their codes, as in `{"partly-covered": "wall"}`.
        exclude: Patterns for the maps that `lint` and `read_world` leave out.
        level: The name or number of one map in a file of several.
        encoding: Of a text that is not UTF-8.
        config, config_text: A mazelint.toml, or its content. By default the nearest one to
            the file is taken, unless `find_config` is False.
        files: Contents by path, which then stand in for the disk.
        cell_size, invert: In a picture, the pixels along a cell, and that walls are light.
        starts_as_goals: An editor's level with no goal asks whether one can always get back,
            as it does in `lint`.
        allow_missing_ends: A map need have no start or goal, as in a `World`.
        keep_art: For `draw(art=True)`.
        keep_text: For `FixResult.rewritten`.
        max_cells: 2**30 by default.
    """
    return _only(_native.read_file(path, _keywords(options)), "several_maps_in_file")


def read_all(path: FilePath, **options: Unpack[MapReading]) -> list[Maze]:
    """`read` for every map of a file, such as an LDtk project or a POJ input."""
    return [Maze._of(each) for each in _native.read_file(path, _keywords(options))]


def parse(content: str | bytes, **options: Unpack[MapReading]) -> Maze:
    """`read` for a file's content. No config is looked for, though one may be given."""
    return _only(_native.read_bytes(_bytes_of(content), _keywords(options)), "several_maps")


def read_pixels(image: ArrayLike, **options: Unpack[MapReading]) -> Maze:
    """`read` for a decoded picture, `[y, x]` or `[y, x, channel]`: grey, RGB or RGBA, as uint8."""
    pixels = as_array(image, "image")
    if pixels.ndim == 2:
        pixels = pixels[..., np.newaxis]
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4):
        raise fault("bad_image", pixels.dtype, np.shape(image))
    height, width, channels = pixels.shape
    rgba = np.full((height, width, 4), 255, np.uint8)
    rgba[..., : max(channels, 3)] = pixels
    return Maze._of(_native.read_pixels(width, height, rgba.tobytes(), _keywords(options)))


def read_world(
    paths: FilePath | Iterable[FilePath],
    *,
    starts: Sequence[str] = (),
    goals: Sequence[str] = (),
    **options: Unpack[Reading],
) -> World:
    """Reads files, folders, a Tiled .world file or a Porymap project as one `World`.

    It takes the options of `read`.
    """
    keywords = {**_keywords(options), "starts": starts, "goals": goals}
    return World._of(_native.read_world(_paths(paths), keywords))


def lint(
    paths: FilePath | Iterable[FilePath], **options: Unpack[Linting]
) -> list[CheckResult | Error]:
    """Checks every map of these files and folders on all cores, as the program does.

    A map that cannot be read gives an `Error` in its place in the list, and the rest go on.
    """
    reports = _native.lint(_paths(paths), _keywords(options))
    return [each if isinstance(each, Error) else CheckResult(each) for each in reports]
