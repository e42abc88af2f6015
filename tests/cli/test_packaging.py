import tomllib

from tests.copies import ROOT


def test_the_wheel_lists_every_package():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    found = {".".join(module.parent.relative_to(ROOT).parts) for module in ROOT.glob("netrunner/**/*.py")}
    assert set(listed) == found | {"netrunner.assets"}


def test_the_wheel_takes_every_asset():
    patterns = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]
    taken = {path for pattern in patterns["netrunner.assets"] for path in (ROOT / "assets").glob(pattern)}
    assert {path for path in ROOT.glob("assets/**/*.*") if path.suffix not in (".py", ".pyc")} == taken
