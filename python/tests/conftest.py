from pathlib import Path

import mazelint
import pytest

mazelint.set_language("en")


@pytest.fixture
def in_project(monkeypatch):
    """The project's folder is the working one. It holds no package that could be imported."""
    monkeypatch.chdir(Path(__file__).parents[2])
