import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypedDict, Unpack

from . import _native
from ._plain import plain
from ._words import fault, refusal

_WALKS = ("shortest", "left", "right")


class DrawOptions(TypedDict, total=False):
    title: str
    art: bool
    walks: Iterable[Literal["shortest", "left", "right"]]


class Drawable:
    """Something that has a picture, which is also how a notebook shows it."""

    def _subject(self) -> tuple[_native.Game, _native.Report | None]:
        raise NotImplementedError

    def draw(self, format: Literal["svg", "png"] = "svg", **options: Unpack[DrawOptions]) -> bytes:
        """The bytes of the picture.

        `art=True` draws over the tiles or the picture of a maze that was read with `keep_art`.
        `walks` chooses among those of `solve`, and `title` is an SVG's.
        """
        given = options.pop("walks", _WALKS)
        walks = list(given) if isinstance(given, Iterable) else [given]
        if not all(each in _WALKS for each in walks):
            raise fault("bad_walks", _WALKS)
        shown = {name: name in walks for name in _WALKS}
        return _native.draw(*self._subject(), plain({"format": format, **shown, **options}))

    def save(self, path: str | os.PathLike[str], **options: Unpack[DrawOptions]) -> None:
        """Writes the picture, as an SVG or a PNG by the file's ending."""
        if not isinstance(path, str | os.PathLike):
            raise refusal("path", path)
        ending = Path(path).suffix.lower()
        if ending not in (".svg", ".png"):
            raise fault("bad_ending", file=os.fspath(path))
        Path(path).write_bytes(self.draw("png" if ending == ".png" else "svg", **options))

    def _repr_svg_(self) -> str:
        return self.draw().decode()
