"""Random legal actions, in nets of every sort."""

import random
from collections import Counter

from netrunner import content
from netrunner.dice import MODELS
from netrunner.play import RunOptions, new_run
from tests.rules.test_random_play import goes_forward_and_can_be_told, resumes_the_same
from tests.rules.wandering import rummage, wander

TURNS, RESUMED = 400, 3


def wanderer(seed, count):
    """How often each verb was used."""
    luck, taken = random.Random(seed), Counter()
    while (left := count - taken.total()) > 0:
        tables = content.tiers(), content.kits(), MODELS, content.jobs()
        tier, kit, dice, job = (luck.choice(list(table)) for table in tables)
        options, turns = RunOptions(str(luck.random()), tier, kit=kit, dice=dice, job=job), min(left, TURNS)
        steps = list(wander(options, turns) if luck.random() < 0.7 else rummage(new_run(options), luck, turns))
        goes_forward_and_can_be_told(steps)
        resumes_the_same(steps[luck.randrange(len(steps)) :][:RESUMED])
        taken.update(step.action.split()[0] for _, step in steps)
    return taken
