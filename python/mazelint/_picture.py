import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from . import _native
from ._words import fault

_WALKS = ("shortest", "left", "right")


class DrawOptions(TypedDict, total=False):
    title: str
    art: bool
    walks: Iterable[Literal["shortest", "left", "right"]]


class Drawable:
    """Something that has a picture, which is also how a notebook shows it."""

    _game: _native.Game
    _report: _native.Report | None = None

    def draw(self, format: Literal["svg", "png"] = "svg", **options: Unpack[DrawOptions]) -> bytes:
        """The bytes of the picture.

        `art=True` draws over the tiles or the picture of a maze that was read with `keep_art`.
        `walks` chooses among those of `solve`, and `title` is an SVG's.
        """
        walks = set(options.pop("walks", _WALKS))
        if not walks.issubset(_WALKS):
            raise fault("bad_walks", _WALKS)
        shown = {name: name in walks for name in _WALKS}
        return _native.draw(self._game, self._report, {"format": format, **shown, **options})

    def save(self, path: str | os.PathLike[str], **options: Unpack[DrawOptions]) -> None:
        """Writes the picture, as an SVG or a PNG by the file's ending."""
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise fault("bad_ending", file=os.fspath(path))
        Path(path).write_bytes(self.draw("png" if ending == ".png" else "svg", **options))

    def _repr_svg_(self) -> str:
        return self.draw().decode()
