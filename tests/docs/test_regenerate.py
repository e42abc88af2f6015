"""`python -m tools.regenerate`, in a copy of the checkout whose derived files have been spoilt."""

import re
import shutil
import subprocess
import sys

from tests.cli.driving import netrunner
from tests.copies import ROOT, copy_of_the_game

SPOILT = {
    "pyproject.toml": (r'    "netrunner.rules.ice",\n', ""),
    "assets/drills/moat.toml": (r"par_ms = \d+", "par_ms = 10"),
    "docs/ice.md": (r"\| Watchdog \|", "| Lapdog |"),
    "tests/session/journal/schema.txt": (r"Alert.level.*\n", ""),
    "tests/surface/surface.txt": (r"json practice.drills.par_ms\n", ""),
}
EXAMPLE = "saves/tier-1-won.jsonl"


def test_it_restores_each_derived_file_and_touches_no_other(tmp_path):
    copy = copy_of_the_game(tmp_path / "copy")
    for folder in ("docs", "saves", "tests", "tools"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "pyproject.toml", copy)
    for name, (old, new) in SPOILT.items():
        (copy / name).write_text(re.sub(old, new, (copy / name).read_text("utf-8"), count=1), "utf-8")
    (copy / EXAMPLE).unlink()

    said = subprocess.check_output([sys.executable, "-m", "tools.regenerate"], cwd=copy, text=True)

    assert sorted(said.replace("\\", "/").splitlines()) == sorted(f"Rewrote {name}" for name in (*SPOILT, EXAMPLE))
    assert [name for name in SPOILT if (copy / name).read_text("utf-8") != (ROOT / name).read_text("utf-8")] == []
    assert netrunner("verify", copy / EXAMPLE, "--json").objects[0]["valid"]
