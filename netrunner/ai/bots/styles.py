"""The style bots: the expert's doctrines, with one kit's pack, prices and blind spots. They race, and take no loot."""

from attrs import frozen

from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import Play
from netrunner.ai.planner.situation import Notebook, Style
from netrunner.protocol.options import Option


@frozen
class Stylist:
    kit: str
    style: Style
    scorns: tuple[str, ...] = ()
    """Verbs and programs that it never uses."""

    def __call__(self, _seed: str) -> Play:
        play = expert.taking_over(Notebook(style=self.style, kit=self.kit))
        return lambda view, options: play(view, options.without(self._is_scorned))

    def _is_scorned(self, option: Option) -> bool:
        action = option.action
        return (action.program if action.verb == "run" else action.verb) in self.scorns


STYLISTS = (
    Stylist(
        "ghost", Style(miss_ms=2000, corrosion_ms=8000, errand_percent=10, takes_detours=False), scorns=("tailgate",)
    ),
    Stylist(
        "breaker",
        Style(miss_ms=3000, corrosion_ms=2500, errand_percent=0, takes_detours=False),
        scorns=("tailor", "disguise", "stealth", "tailgate"),
    ),
    Stylist(
        "sprinter",
        Style(miss_ms=2000, errand_percent=50, takes_detours=False),
        scorns=("tailor", "disguise", "tailgate"),
    ),
)
