"""Random play that still gets somewhere: about half its moves push on towards the prize."""

import random
from collections import Counter
from functools import cache

from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.rules.turns.actions import VERBS
from tests.rules.jobs.job_nets import crowded

run_options = st.builds(
    RunOptions,
    seed=st.integers(0, 10_000).map(str),
    tier=st.sampled_from(list(content.tiers())),
    kit=st.sampled_from(list(content.kits())),
    dice=st.sampled_from(list(MODELS)),
    job=st.sampled_from(list(content.jobs())),
)


def any_options(luck):
    tables = content.tiers(), content.kits(), MODELS, content.jobs()
    handicaps = luck.sample(list(content.handicaps()), luck.choice([0, 0, 0, 1, 2]))
    return RunOptions(str(luck.random()), *(luck.choice(list(table)) for table in tables), handicaps=handicaps)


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


def rummage(run, luck, turns):
    """As `wander_from`, but it takes a kind of action that it has used least, so the rare ones all come up."""
    used = Counter()
    for _ in range(turns):
        options = [option for option in run.options if not option.blocked and option.about != "slot"]
        chosen = min(options, key=lambda option: (1 + used[_kind(option)] + luck.random()) * _reluctance(option))
        used[_kind(chosen)] += 1
        step = run.act(chosen.text)
        yield run, step
        run = step.run
        if run.outcome:
            return


@cache
def rummaged(job):
    return list(rummage(crowded(job).run, random.Random(job), 150))


def stroll(options, luck, turns):
    """As `wander`, for half the work: it picks a verb first, and so seldom needs the whole menu."""
    run, way = new_run(options), options.net().ways[0].systems
    for _ in range(turns):
        text = _push(run, way) if luck.random() < 0.4 else _any_of_some_verb(run, luck)
        step = run.act(_perhaps_chained(run, text, luck, 0.02))
        yield run, step
        run = step.run
        if run.outcome:
            return


def _any_of_some_verb(run, luck):
    kinds = [*((verb,) for verb in VERBS if verb != "run"), *(("run", each.program) for each in run.view.deck.programs)]
    luck.shuffle(kinds)
    return luck.choice(next(texts for kind in kinds if (texts := open_texts(run.menu.of(*kind)))))


def _kind(option):
    return option.action.verb, option.action.program if option.action.verb == "run" else None


def _reluctance(option):
    """Moves and ways in are wanted often, and what ends the fun seldom."""
    return {"go": 0.1, "promote": 0.1, "webster": 0.1, "crack": 0.1, "crash": 2, "wreck": 2, "jack out": 99}.get(
        option.action.program if option.action.verb == "run" else option.action.verb, 1
    )


def _choose(run, way, luck):
    text = _push(run, way) if luck.random() < 0.6 else luck.choice(open_texts(run.options))
    return _perhaps_chained(run, text, luck, 0.1)


def _perhaps_chained(run, text, luck, chance):
    if luck.random() < chance and (links := open_texts(run.options_at(luck.choice(list(content.rules().paces)), text))):
        return f"{text} + {luck.choice(links)}"
    return text


def _push(run, way):
    view = run.view
    onward = way[way.index(view.at) + 1 :][:1] if view.at in way else view.line[-2:-1]
    gates = [piece.name for piece in view.here.ice if piece.guards and not piece.passed]
    pushes = [
        *(f"go {name}" for name in onward),
        *([] if view.area == "vault" else ["go vault"]),
        *(f"{goal.kind} {goal.thing}" for goal in view.job.goals if not goal.done),
        *(f"run {program} {gate}" for program in ("webster", "corrode") for gate in gates),
        *(["go floor"] if view.area != "vault" else []),
    ]
    # The menu works out only the option that is asked for.
    return next((text for text in pushes if (option := run.menu.named(text)) and not option.blocked), "wait")
