"""Random play that still gets somewhere: about half its moves push on towards the prize."""

import random

from hypothesis import strategies as st

from netrunner import content
from netrunner.dice import MODELS
from netrunner.play import RunOptions, new_run

run_options = st.builds(
    RunOptions,
    seed=st.integers(0, 10_000).map(str),
    tier=st.sampled_from(list(content.tiers())),
    kit=st.sampled_from(list(content.kits())),
    dice=st.sampled_from(list(MODELS)),
)


def open_texts(options):
    return [option.text for option in options if not option.blocked and option.text != "jack out"]


def wander(options, turns):
    return wander_from(new_run(options), options.net().ways[0].systems, random.Random(repr(options)), turns)


def wander_from(run, way, luck, turns):
    """Each run, with the step that was taken from it."""
    for _ in range(turns):
        step = run.act(_choose(run, way, luck))
        yield run, step
        run = step.run
        if run.outcome:
            return


def _choose(run, way, luck):
    texts, view = open_texts(run.options), run.view
    onward = way[way.index(view.at) + 1 :][:1] if view.at in way else view.line[-2:-1]
    gates = [piece.name for piece in view.here.ice if piece.guards and not piece.passed]
    pushes = [
        *(f"go {name}" for name in onward),
        *([] if view.area == "vault" else ["go vault"]),
        f"download {view.job.prize}",
        *(f"run {program} {gate}" for program in ("webster", "corrode") for gate in gates),
        *(["go floor"] if view.area != "vault" else []),
    ]
    text = next((text for text in pushes if text in texts), "wait") if luck.random() < 0.6 else luck.choice(texts)
    if luck.random() < 0.1 and (links := open_texts(run.options_at(luck.choice(list(content.rules().paces)), text))):
        return f"{text} + {luck.choice(links)}"
    return text
