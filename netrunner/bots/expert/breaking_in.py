"""What every job starts with: gather what is worth having, log in to the target, and take its ice apart."""

from netrunner.bots.expert import devices, outposts
from netrunner.minds.planner import disarming, errands, routes, things
from netrunner.minds.planner.situation import Doctrine, Situation, first_answer


def _reach_target(now: Situation) -> str | None:
    return routes.travel(now, now.view.job.system, now.view.job.city)


_STEPS: tuple[Doctrine, ...] = (
    devices.switch_what_helps,
    outposts.work_an_exchange,
    errands.fetch_keys,
    errands.find_hidden_line,
    outposts.eavesdrop,
    _reach_target,
    things.start_searching,
    disarming.become_admin,
    disarming.kill_the_nurse,
    disarming.silence_alarms,
    disarming.kill_what_an_alarm_fires,
)


def break_in(now: Situation) -> str | None:
    """None once inside, with nothing more worth doing to the ice."""
    return first_answer(_STEPS, now)
