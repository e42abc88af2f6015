import tomllib

from tests.copies import ROOT


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(module.parent.relative_to(ROOT).parts) for module in ROOT.glob("netrunner/**/*.py")}
    assert set(listed) == found | {"netrunner.assets"}
