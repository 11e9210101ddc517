import importlib
import sys
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_array
from ._words import fault


class PillowImage(Protocol):
    @property
    def mode(self) -> str: ...


def _by_pillow(image: Any) -> Any:  # noqa: ANN401
    """As a viewer shows it."""
    image = importlib.import_module("PIL.ImageOps").exif_transpose(image)
    if image.mode.startswith(("I", "F")):
        # Pillow would cut such values off at 255, and does not know how far they may go.
        image = image if image.mode == "F" else image.convert("I").convert("F")
        lightest = max(image.getextrema()[1], sys.float_info.epsilon)
        image = image.point(lambda value: value * (255 / lightest))
    return (image.convert("LA") if image.mode == "La" else image).convert("RGBA")


def rgba_of(image: Any) -> NDArray[np.uint8]:  # noqa: ANN401
    # Whoever has one of its images has imported Pillow.
    pillow = sys.modules.get("PIL.Image")
    if pillow and isinstance(image, pillow.Image):
        image = _by_pillow(image)
    given = as_array(image, "image")
    pixels = given[..., np.newaxis] if given.ndim == 2 else given
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4):
        raise fault("bad_image", given.dtype, given.shape)
    height, width, channels = pixels.shape
    rgba = np.full((height, width, 4), 255, np.uint8)
    rgba[..., : max(channels, 3)] = pixels
    return rgba
