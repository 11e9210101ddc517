"""How a maze came to be. That is what gets pickled, and the maze is made again when it is used.

A game holds much that has no form outside its process, such as the means to try its doubts.
"""

import hashlib
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _native
from ._words import fault


class Source:
    """A call that gives games. Its arguments must pickle, and never change."""

    def __init__(self, make: Callable[..., Sequence[Any]], *arguments: object) -> None:
        self._make = make
        self._arguments: tuple[Any, ...] = arguments

    def make(self) -> Sequence[Any]:
        return self._make(*self._arguments)

    @cached_property
    def games(self) -> Sequence[_native.Game]:
        return self.make()

    @cached_property
    def digest(self) -> bytes:
        return hashlib.blake2b(pickle.dumps((self._make, self._arguments))).digest()

    @cached_property
    def for_check(self) -> "Source":
        """Of a reading, whose last argument is its keywords: as the program reads for a check."""
        *others, keywords = self._arguments
        if "starts_as_goals" in keywords:
            return self
        return Source(self._make, *others, {**keywords, "starts_as_goals": True})

    def __getstate__(self) -> tuple[object, ...]:
        return _native.version, self._make, self._arguments, self.digest

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] != _native.version:
            raise fault("other_release", state[0], _native.version)
        _, self._make, self._arguments, self.digest = state


@dataclass(frozen=True)
class Origin:
    source: Source
    index: int = 0
    edits: tuple[Any, ...] = ()

    def game(self) -> _native.Game:
        game = self.source.games[self.index]
        return game.edited(self.edits) if self.edits else game

    def is_like(self, other: "Origin") -> bool:
        return (self.index, self.edits) == (other.index, other.edits) and (
            self.source is other.source or self.source.digest == other.source.digest
        )
