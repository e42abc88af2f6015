"""Rewrites every file that is derived from the code or the tables, and names those that changed.

python -m tools.regenerate [--slow]
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from attrs import asdict

from docs import tables
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.rules.version import RULES_VERSION
from netrunner.session.loading import SaveError
from netrunner.session.practice import drills, pars
from netrunner.session.racing import authors, catalogue, field, races, routes
from netrunner.session.racing.codes import Code
from saves import remake
from tests.session.journal import test_schema
from tests.session.racing import test_catalogue
from tests.surface import test_surface

ROOT = Path(__file__).parents[1]
LESSON_SLACK_MS = 200
RELEASED_RULES = 1
"""The rules version of the last release. What a seed gives may change only under a later one."""
ROUTES_HEADING = (
    "# The author's route for each named challenge, and the times of a field of bots, where 0 is no finish.\n"
    "# `python -m tools.regenerate` writes this file.\n"
)

Files = Iterator[tuple[Path, str]]
"""Each file with the text that it should have."""


def package_list() -> Files:
    path = ROOT / "pyproject.toml"
    found = {".".join(module.parent.relative_to(ROOT).parts) for module in ROOT.glob("netrunner/**/*.py")}
    rows = "".join(f'    "{name}",\n' for name in sorted({*found, "netrunner.assets"}))
    yield path, re.sub(r"(?ms)^packages = \[\n.*?^\]", f"packages = [\n{rows}]", path.read_text(encoding="utf-8"))


def drill_pars(*, afresh: bool) -> Files:
    """The solver sets a par again when the drill's solution misses it. A lesson, with its dice, keeps its own."""
    for path in sorted(ROOT.glob("assets/drills/*.toml")):
        options = RunOptions.of_scenario(text := path.read_text(encoding="utf-8"))
        drill, start = drills.drill_of(options), new_run(options)
        outcome = drills.end_of(start, drill.solution).outcome
        if outcome is None or outcome.ranked_ms is None:
            raise click.ClickException(f"The solution in {path.name} no longer wins. Mend it by hand.")
        if outcome.ranked_ms > drill.par_ms or (afresh and not drill.tips):
            par_ms = outcome.ranked_ms + LESSON_SLACK_MS if drill.tips else pars.par_ms(start, drill.solution)
            if outcome.ranked_ms > par_ms:
                raise click.ClickException(f"The solver finds a much faster way than the solution in {path.name}.")
            yield path, re.sub(r"(?m)^par_ms = .*", f"par_ms = {par_ms}", text)


def challenge_routes(*, afresh: bool) -> Files:
    """A named challenge keeps its route, and so its medals, for as long as that still wins in its time."""
    tables = {}
    for name, named in catalogue.named().items():
        code, kept = named.code, authors.shipped().get(name)
        if afresh or kept is None or not _holds(code, kept):
            click.echo(f"Solving {name}", err=True)
            if (route := routes.find_route(code.options)).ranked_ms is None:
                raise click.ClickException(f"No win was found in {named.label}. See benchmarks/pick_races.py.")
            times = tuple(field.field_times(code.options, route.actions))
            kept = authors.Shipped(code.text, route.ranked_ms, route.actions, times)
        tables[name] = "".join(f"{key} = {json.dumps(value)}\n" for key, value in asdict(kept).items())
    yield ROOT / "assets/routes.toml", ROUTES_HEADING + "".join(f"\n[{name}]\n{rows}" for name, rows in tables.items())


def _holds(code: Code, kept: authors.Shipped) -> bool:
    try:
        races.played(code, authors.Route(kept.ranked_ms, kept.actions))
    except SaveError:
        return False
    return kept.code == code.text


def manual_tables() -> Files:
    return ((path, tables.refreshed(path.read_text(encoding="utf-8"))) for path in tables.pages())


def snapshots() -> Files:
    yield test_schema.SNAPSHOT, "".join(f"{line}\n" for line in test_schema.schema())
    if RULES_VERSION > RELEASED_RULES:
        yield test_catalogue.FILE, test_catalogue.new_text()
    # A released name stays listed, so that its test fails until the name is back or is struck off by hand.
    yield test_surface.SNAPSHOT, "".join(f"{line}\n" for line in sorted(test_surface.surface() | test_surface.kept()))


def rewrite(*steps: Files) -> bool:
    """Returns whether any file changed."""
    has_changed = False
    for path, text in chain(*steps):
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            click.echo(f"Rewrote {path.relative_to(ROOT)}")
            has_changed = True
    return has_changed


@click.command()
@click.option("--slow", is_flag=True, help="Also refit the coach, solve challenges and drills, and take pictures.")
def main(slow: bool) -> None:
    with TemporaryDirectory() as os.environ["NETRUNNER_HOME"]:
        if slow:
            subprocess.check_call(
                [sys.executable, "-m", "benchmarks.fit_coach", f"{os.environ['NETRUNNER_HOME']}/runs"]
            )
        rewrite(package_list(), drill_pars(afresh=slow))
        rewrite(challenge_routes(afresh=slow), manual_tables(), snapshots())
        for path in remake.replace_stale():
            click.echo(f"Rewrote {path.relative_to(ROOT)}")
        if slow:
            subprocess.check_call([sys.executable, "-m", "docs.pictures"])


if __name__ == "__main__":
    main()
