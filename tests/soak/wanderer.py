"""Random legal actions, in nets of every sort and between the jobs of careers."""

import json
import random
from collections import Counter

from attrs import evolve

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.career.state import Career
from netrunner.content.convert import converter
from netrunner.protocol.career import Life
from netrunner.protocol.view import View
from netrunner.session.journal import validation
from netrunner.session.loading import structure
from netrunner.session.messages import OFF_THE_NET, career_message
from tests.career.samples import at_job, changed, ended, job_run
from tests.rules.test_random_play import goes_forward_and_can_be_told, resumes_the_same
from tests.rules.wandering import any_options, rummage, stroll

TURNS, RESUMED, OPTIONS_TOLD_EVERY = 300, 3, 20
VALIDATED_EVERY = 10
CAREERS, TURNS_IN_A_CAREERS_JOB = 0.04, 25


def wanderer(seed, count):
    """How often each verb was used."""
    luck, taken = random.Random(seed), Counter()
    while (left := count - taken.total()) > 0:
        actions = (a_career if luck.random() < CAREERS else a_run)(luck, min(left, TURNS))
        taken.update(action.split()[0] for action in actions[:left])
    return taken


def a_run(luck, turns):
    options = evolve(any_options(luck), mods=tuple(luck.sample(list(content.mods()), luck.choice([0, 1, 3]))))
    return _checked(
        stroll(options, luck, turns) if luck.random() < 0.9 else rummage(new_run(options), luck, turns), luck
    )


def _checked(walk, luck):
    steps = list(walk)
    goes_forward_and_can_be_told(steps, OPTIONS_TOLD_EVERY)
    _pass_validation(steps)
    resumes_the_same(steps[luck.randrange(len(steps)) :][:RESUMED])
    return [step.action for _, step in steps]


def _pass_validation(steps):
    """What the rules make must never be taken for damage."""
    views = validation.ViewValidator()
    for _, step in steps:
        views.validate(structure(converter.unstructure(step.run.view), View))
    for _, step in steps[::-VALIDATED_EVERY]:
        validation.validate_world(step.run.world)


def a_career(luck, turns):
    """Each job is begun, and then mostly won on paper, or no random hand would see a second act."""
    career, actions = changed(at_job(1, str(luck.random())), money=luck.choice([0, 30_000, 5_000_000])), []
    while not career.outcome and len(actions) < turns:
        if career.life.stage == "run":
            run = job_run(career)
            actions += _checked(rummage(run, luck, TURNS_IN_A_CAREERS_JOB), luck)
            step = career.after(ended(run, "won" if luck.random() < 0.85 else "walked"))
        else:
            open_now = [each for each in career.choices if not each.blocked]
            weights = [0.1 if each.text == "retire" else 1 for each in open_now]
            step = career.act(luck.choices(open_now, weights)[0].text)
            actions.append(step.action)
        _check_life(career, career := step.career, step.news)
    return actions


def _check_life(before, career, news):
    validation.validate_life(career.life)
    life, message = career.life, json.loads(json.dumps(career_message(career, news)))
    assert life.week >= before.life.week
    assert min(life.money, life.goods, life.heat, life.standing) >= 0
    assert bool(message["actions"]) == (life.stage not in ("run", "over"))
    stored = {key: value for key, value in message["view"].items() if key not in OFF_THE_NET}
    resumed = Career(career.key, converter.structure(stored, Life), career.secrets)
    assert (resumed.life, resumed.choices) == (life, career.choices)
