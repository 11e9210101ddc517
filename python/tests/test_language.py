import ast
import os
import subprocess
import sys
from pathlib import Path

import mazelint
import pytest
from mazelint import _native


@pytest.fixture
def chinese():
    mazelint.set_language("zh-CN")
    yield
    mazelint.set_language("en")


def is_chinese(text):
    return any("一" <= letter <= "鿿" for letter in text)


def test_results_pictures_and_errors_follow_the_choice(chinese):
    result = mazelint.check(mazelint.parse("S.E\n#v#"))
    assert result.verdict == "traps"
    assert result.findings[0].code == "trap"
    assert is_chinese(result.findings[0].message)
    assert "陷阱" in str(result)
    assert "起点" in result.draw().decode()
    for misuse in (
        lambda: mazelint.parse("S?E"),
        lambda: mazelint.Maze.from_rows(["S.E", "#"]),
        lambda: mazelint.parse("S.E", format="nonsense"),
        lambda: mazelint.parse("S.E", nonsense=1),
        lambda: mazelint.check("S.E"),
    ):
        with pytest.raises((mazelint.Error, TypeError)) as caught:
            misuse()
        assert is_chinese(str(caught.value))


def test_the_locale_chooses_at_first():
    script = "import mazelint; print(ascii(str(mazelint.check(mazelint.parse('S.E')))))"
    environment = {**os.environ, "LC_ALL": "zh_CN.UTF-8"}
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert is_chinese(ast.literal_eval(said))


def test_an_unknown_language_is_refused():
    with pytest.raises(mazelint.Error, match="expected one of en, zh-CN"):
        mazelint.set_language("fr")


def test_every_message_of_the_package_is_translated(chinese):
    calls = [
        node.exc
        for file in Path(mazelint.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call)
    ]
    named = [call for call in calls if call.args and isinstance(call.args[0], ast.Constant)]
    named = [call for call in named if call.func.id != "refusal"]
    assert len(named) > 15
    for call in named:
        assert call.func.id in ("fault", "misuse"), ast.unparse(call)
        _, message = _native.say(call.args[0].value, [b"x"] * (len(call.args) - 1))
        assert is_chinese(message)
