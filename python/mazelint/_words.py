"""The package's own messages, which src/catalogue/python.cpp holds in each language."""

from typing import Literal

from . import _native
from ._error import Error


def set_language(language: Literal["en", "zh-CN"] | None) -> None:
    """Chooses the language of all messages and pictures from now on, in every thread.

    `None` goes by the locale, as the package does at first. Codes are the same in each language.
    """
    _native.set_language(language)


def fault(
    name: str,
    *values: object,
    file: str | None = None,
    line: int | None = None,
    column: int | None = None,
) -> Error:
    code, message = _native.say(name, [str(each).encode(errors="replace") for each in values])
    return Error(code, message, file, line, column)


def refusal(argument: str, value: object) -> Error:
    return fault("bad_argument", argument, repr(value)[:200])


def misuse(name: str, *values: object) -> TypeError:
    return TypeError(fault(name, *values).message)
