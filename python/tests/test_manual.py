import ast
import doctest
import inspect
import sys
from pathlib import Path

import mazelint


def test_the_installed_package_is_under_test():
    assert Path(mazelint.__file__).is_relative_to(sys.prefix)


def test_the_manual_is_true_and_so_is_its_recipe_for_dask(manual):
    counted = mazelint.check_many(manual["many"].compute(), manual["legend"], **manual["ends"])
    assert manual["is_clean"].tolist() == counted.clean.tolist()


def test_the_packages_own_example_is_true():
    assert doctest.testmod(mazelint) == (0, 2)


def test_all_that_is_public_has_a_docstring():
    public = [getattr(mazelint, name) for name in mazelint.__all__]
    own = [each for each in public if getattr(each, "__module__", "").startswith("mazelint")]
    assert len(own) > 20
    assert [each for each in own if not inspect.getdoc(each)] == []


def test_the_stub_lists_what_the_compiled_part_has():
    def declared(node):
        names = (
            getattr(each, "name", None) or getattr(getattr(each, "target", None), "id", "_")
            for each in node.body
        )
        return {name for name in names if not name.startswith("_")}

    def present(holder):
        return {name for name in dir(holder) if not name.startswith("_")}

    stub = ast.parse(Path(mazelint.__file__).with_name("_native.pyi").read_text())
    assert declared(stub) == present(mazelint._native)
    for each in stub.body:
        if isinstance(each, ast.ClassDef):
            assert declared(each) == present(getattr(mazelint._native, each.name))
