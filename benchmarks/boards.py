"""Draws every board of many nets, with all of its ice known, and counts those that an 80×24 screen must scroll.

python -m benchmarks.boards
"""

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.ui.tui.stage.board import Board
from netrunner.ui.tui.targets import Target

NETS, STAGE = 300, (80, 11)


def main() -> None:
    for tier in content.tiers():
        boards, too_tall = 0, []
        for seed in range(NETS):
            view = new_run(RunOptions(str(seed), tier)).act("jack out").run.state.hindsight()
            for system in view.systems:
                picture = Board(view, system, *STAGE).draw(view, Target("system", system.name), None)
                boards += 1
                too_tall += [f"{system.name} of seed {seed}"] if picture.grid.area != picture.window else []
        print(f"Tier {tier}: {len(too_tall)} of {boards} boards scroll. {', '.join(too_tall)}".rstrip())


if __name__ == "__main__":
    main()
