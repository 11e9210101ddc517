import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict, Unpack

from numpy.typing import ArrayLike

from . import _native
from ._arrays import Cell, as_array
from ._error import Error
from ._maze import Limits, Maze
from ._origin import Origin, Source
from ._pixels import PillowImage, rgba_of
from ._plain import plain
from ._results import CheckResult
from ._words import fault, refusal
from ._world import World, maze_of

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


_OF_ANALYSIS = ("max_traps", *Limits.__annotations__)


def _bytes_of(content: object, name: str) -> bytes:
    if isinstance(content, str):
        return content.encode(errors="surrogatepass")
    try:
        return bytes(memoryview(content))  # type: ignore[arg-type]
    except TypeError:
        raise refusal(name, content) from None


def _keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    keywords: dict[str, Any] = {**plain(options), "snapshot": _native.Snapshot()}
    for name in ("starts", "goals"):
        cells = as_array(keywords.get(name, []), name)
        if cells.shape == (2,) and cells.dtype.kind in "iu":
            keywords[name] = [cells.tolist()]
    if isinstance(keywords.get("level"), int):
        keywords["level"] = str(keywords["level"])
    if isinstance(files := options.get("files"), Mapping):
        keywords["files"] = plain({name: _bytes_of(each, "files") for name, each in files.items()})
    return keywords


def _paths(paths: FilePath | Iterable[FilePath]) -> list[object]:
    is_several = isinstance(paths, Iterable) and not isinstance(paths, str | bytes)
    return [plain(each) for each in (paths if is_several else [paths])]  # type: ignore[union-attr]


def _read(function: str, *arguments: Any) -> list[_native.Game]:  # noqa: ANN401
    """The last argument is the keywords, which the compiled part would use up."""
    *others, keywords = arguments
    found = getattr(_native, function)(*others, dict(keywords))
    return found if isinstance(found, list) else [found]


def _linted_games(paths: list[object], keywords: dict[str, Any]) -> list[_native.Game | None]:
    return [getattr(each, "game", None) for each in _native.lint(paths, dict(keywords))]


def _mazes(function: str, *arguments: object) -> list[Maze]:
    source = Source(_read, function, *arguments)
    return [maze_of(Origin(source, index), game) for index, game in enumerate(source.make())]


def _only(maps: list[Maze], if_several: str) -> Maze:
    if not maps:
        raise fault("no_map")
    if len(maps) > 1:
        raise fault(if_several, len(maps), repr(maps[0].level), file=maps[0].file)
    return maps[0]


def read(path: FilePath, **options: Unpack[MapReading]) -> Maze:
    """Reads a file of one map, in any format that the program reads, or a Porymap project.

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
        starts_as_goals: An editor's level with no goal takes its starts as goals. By default only
            `check` and `fix` do so, as in the program.
        allow_missing_ends: A map need have no start or goal, as in a `World`.
        keep_art: For `draw(art=True)`.
        keep_text: For `FixResult.rewritten`.
        max_cells: 2**30 by default.
    """
    return _only(read_all(path, **options), "several_maps_in_file")


def read_all(path: FilePath, **options: Unpack[MapReading]) -> list[Maze]:
    """`read` for every map of a file, such as an LDtk project or a POJ input."""
    return _mazes("read_file", [plain(path)], _keywords(options))


def parse(content: str | bytes, **options: Unpack[MapReading]) -> Maze:
    """`read` for a file's content. No config is looked for, though one may be given."""
    maps = _mazes("read_bytes", _bytes_of(content, "content"), _keywords(options))
    return _only(maps, "several_maps")


def read_pixels(image: ArrayLike | PillowImage, **options: Unpack[MapReading]) -> Maze:
    """`read` for a Pillow image in any mode, or for an array of grey, RGB or RGBA as uint8."""
    rgba = rgba_of(image)
    height, width, _ = rgba.shape
    return _mazes("read_pixels", width, height, rgba.tobytes(), _keywords(options))[0]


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
    keywords = {**_keywords(options), "starts": plain(starts), "goals": plain(goals)}
    source = Source(_read, "read_world", _paths(paths), keywords)
    return World._of(Origin(source), *source.make())


def lint(
    paths: FilePath | Iterable[FilePath], **options: Unpack[Linting]
) -> list[CheckResult | Error]:
    """Checks every map of these files and folders on all cores, as the program does.

    A map that cannot be read gives an `Error` in its place in the list, and the rest go on.
    """
    listed, keywords = _paths(paths), {**_keywords(options), "starts_as_goals": True}
    source = Source(_linted_games, listed, keywords)
    checking = {name: keywords[name] for name in _OF_ANALYSIS if name in keywords}
    return [
        each if isinstance(each, Error) else CheckResult(each, Origin(source, index), checking)
        for index, each in enumerate(_native.lint(listed, dict(keywords)))
    ]
