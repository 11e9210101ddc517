import contextlib
import doctest
from pathlib import Path

import mazelint
import pytest

mazelint.set_language("en")

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def in_project(monkeypatch):
    """The project's folder is the working one. It holds no package that could be imported."""
    monkeypatch.chdir(PROJECT)


@pytest.fixture(scope="session")
def manual():
    """The names that the manual's examples leave, once all have given what it says."""
    text = (PROJECT / "docs/python.md").read_text()
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
    with contextlib.chdir(PROJECT):
        results = doctest.DocTestRunner().run(examples, clear_globs=False)
    assert (results.attempted > 0, results.failed) == (True, 0)
    return examples.globs
