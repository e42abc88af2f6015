"""Devices and remote programs on the way, switched when their effect would help."""

from collections.abc import Callable

from netrunner import content
from netrunner.ai.planner import pricing, things
from netrunner.ai.planner.situation import Situation, live
from netrunner.protocol.routes import barring, neighbours
from netrunner.protocol.view import DeviceView


def switch_what_helps(now: Situation) -> str | None:
    """Never under a live Alarm, which may be wired to it, and never one that the job is saving for its cue."""
    if not now.inside or now.at_target or live(now.here, "alarm") or pricing.is_hurried(now):
        return None
    for device in now.here.devices:
        text = f"switch {device.name}"
        if not device.used and _is_free(now, device) and _HELPS[content.devices()[device.kind].effect](now):
            return things.reach(now, device.name, text) or now.can(text)
    return None


def _is_free(now: Situation, device: DeviceView) -> bool:
    is_cued = any((goal.system, goal.thing) == (now.view.at, device.name) for goal in now.view.job.goals)
    return not is_cued and not barring(now.here, device.area)


def _is_the_owners(now: Situation) -> bool:
    return now.here.owner == now.view.job.owner


def _target_is_next_door(now: Situation) -> bool:
    return any(name == now.view.job.system for name, _ in neighbours(now.view, now.view.at))


def _owner_is_shut(now: Situation) -> bool:
    return not any(each.owner == now.view.job.owner and each.access == "user" for each in now.view.systems)


_HELPS: dict[str, Callable[[Situation], bool]] = {
    "survey": lambda now: _is_the_owners(now) and now.view.job.system not in now.systems,
    "diagnose": _target_is_next_door,
    "hinder": _is_the_owners,
    # An audit is also the only thing that lowers the Alert.
    "distract": lambda now: _is_the_owners(now) and not now.must("calm"),
    "follow": _owner_is_shut,
}
