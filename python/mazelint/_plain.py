"""Arguments as plain data, which the compiled part reads and which can be kept and pickled."""

import os
from collections.abc import Mapping, Sequence, Set
from typing import Any

import numpy as np


def plain(value: Any) -> Any:  # noqa: ANN401
    """A copy without NumPy's types or paths, and with a list for any other collection."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if value is None or isinstance(value, str | int | float | bytes):
        return value
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, bytearray | memoryview):
        return bytes(value)
    if isinstance(value, Mapping):
        return {_key(key): plain(each) for key, each in value.items()}
    return [plain(each) for each in value] if isinstance(value, Sequence | Set) else value


def _key(key: Any) -> Any:  # noqa: ANN401
    return plain(key) if isinstance(key, np.generic | os.PathLike) else key
