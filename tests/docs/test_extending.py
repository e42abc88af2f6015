"""The recipes of `docs/extending.md`, followed in a copy of the game."""

import re
import subprocess

from tests.cli.driving import COMMAND
from tests.copies import ROOT, copy_of_the_game


def test_its_program_pattern_and_mind_all_play(tmp_path):
    page = (ROOT / "docs/extending.md").read_text(encoding="utf-8")
    copy_of_the_game(tmp_path)
    for name, text in re.findall(r"```(?:toml|python)\n# (\S+)\n(.*?)```", page, re.DOTALL):
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(text)
    trying = page.partition("## Trying it")[2]
    typed, said = zip(*re.findall(r"(?m)^\| `([a-z ]+)` \| (.*) \|$", trying), strict=True)
    command = [*COMMAND, "play", "--scenario", "club.toml", "--plain"]
    out = subprocess.check_output(command, input="\n".join(typed), cwd=tmp_path, text=True)
    assert [each for each in said if each not in out] == [], out
