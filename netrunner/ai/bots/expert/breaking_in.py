"""What every job starts with: gather what is worth having, log in to the target, and take its ice apart."""

from netrunner.ai.bots.expert import devices, outposts
from netrunner.ai.planner import climbing, disarming, errands, pricing, routes, things
from netrunner.ai.planner.situation import WAIT, Doctrine, Situation, first_answer
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR


def _reach_target(now: Situation) -> str | None:
    return routes.travel(now, now.view.job.system, now.view.job.city)


def _case_the_login(now: Situation) -> str | None:
    """Opening it may page the sysop, so all that can be done from outside is done first."""
    is_at_the_door = (
        now.at_target and not now.inside and any(now.can(f"unlock {each.name}") for each in barring(now.here, FLOOR))
    )
    if not is_at_the_door or pricing.is_hurried(now) or now.keepers or any(now.coming("arrive")):
        return None
    if now.busy_with("run"):
        return WAIT
    return (
        climbing.sharpen(now)
        or climbing.study_the_login(now)
        or disarming.silence_alarms(now)
        or disarming.kill_what_an_alarm_fires(now)
    )


_STEPS: tuple[Doctrine, ...] = (
    devices.switch_what_helps,
    outposts.work_an_exchange,
    errands.fetch_keys,
    errands.find_hidden_line,
    outposts.eavesdrop,
    _case_the_login,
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
