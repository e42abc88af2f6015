"""Every verb, what it offers now, and starting the one that was chosen."""

from collections.abc import Iterable
from functools import cache

from netrunner import content
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import hardware, sides
from netrunner.engine.components import Job, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.turn import DEFENCE, Turn, speed_rank
from netrunner.engine.verbs import (
    admin,
    bare_handed,
    company,
    devices,
    editing,
    entry,
    exchange,
    files,
    go,
    lines,
    logs,
    resting,
    rewriting,
    robbery,
    run,
    slots,
    switches,
    things,
    trading,
    upkeep,
    watching,
)
from netrunner.protocol.actions import NORMAL_PACE

VERBS: dict[str, Verb] = {
    "go": go.GO,
    "unlock": entry.UNLOCK,
    "download": files.DOWNLOAD,
    "copy": files.COPY,
    "read": files.READ,
    "crack": things.CRACK,
    "lift": trading.LIFT,
    "deliver": trading.DELIVER,
    "alter": editing.ALTER,
    "wipe": editing.WIPE,
    "delete": editing.DELETE,
    "recover": editing.RECOVER,
    "switch": devices.SWITCH,
    "run": run.RUN,
    "counterfeit": entry.COUNTERFEIT,
    "tailgate": entry.TAILGATE,
    "tailor": entry.TAILOR,
    "hack": bare_handed.HACK,
    "exploit": bare_handed.EXPLOIT,
    "struggle": bare_handed.STRUGGLE,
    "rob": robbery.ROB,
    "ride": company.RIDE,
    "hail": company.HAIL,
    "trade": company.TRADE,
    "frame": robbery.FRAME,
    "root": rewriting.ROOT_AI,
    "rewrite": rewriting.REWRITE,
    "search": entry.SEARCH,
    "sweep": watching.SWEEP,
    "tripwire": watching.TRIPWIRE,
    "sift": editing.SIFT,
    "park": trading.PARK,
    "dial": exchange.DIAL,
    "disable": switches.DISABLE,
    "enable": switches.ENABLE,
    "repair": upkeep.REPAIR,
    "launch": upkeep.LAUNCH,
    "rekey": upkeep.REKEY,
    "lockout": upkeep.LOCKOUT,
    "rewire": upkeep.REWIRE,
    "purge": logs.PURGE,
    "lookup": exchange.LOOKUP,
    "tap": lines.TAP,
    "forward": exchange.FORWARD,
    "busy": exchange.BUSY,
    "jam": lines.JAM,
    "pose": lines.POSE,
    "account": admin.ACCOUNT,
    "backdoor": admin.BACKDOOR,
    "wreck": admin.WRECK,
    "close": run.CLOSE,
    "wait": resting.WAIT,
    "load": slots.LOAD,
    "unload": slots.UNLOAD,
    "raise": slots.RAISE,
    "fit": slots.FIT,
    "jack out": resting.JACK_OUT,
}
"""In the order in which options are listed."""


def offers(world: World, actor: Entity, pace: str = NORMAL_PACE) -> list[Offer]:
    scene = Scene(world, actor, pace)
    return [offer for verb in verbs_of(world, actor).values() for offer in _distinct(verb.offers(scene))]


def offers_of(scene: Scene, verb: str, program: str | None = None) -> Iterable[Offer]:
    """Naming the program of a launch saves working out all the others."""
    if verb == "run" and program:
        return _distinct(run.offers(scene, program))
    return _distinct(VERBS[verb].offers(scene)) if verb in verbs_of(scene.world, scene.actor) else ()


def _distinct(offered: Iterable[Offer]) -> Iterable[Offer]:
    """One verb's offers, one for each text: a scenario may repeat a program or a name. The first open one is kept."""
    kept: dict[tuple[str | None, str | None], Offer] = {}
    for offer in offered:
        key = offer.action.program, offer.action.target
        if kept.setdefault(key, offer).blocked and not offer.blocked:
            kept[key] = offer
    return kept.values()


def verbs_of(world: World, actor: Entity) -> dict[str, Verb]:
    """The player meets them tier by tier."""
    if not sides.is_player(world, actor):
        return VERBS
    job = world.get(ROOT, Job)
    return _appeared(job.tier, job.kind)


@cache
def _appeared(tier: int, job: str) -> dict[str, Verb]:
    """A job brings the verbs that it needs, at any tier."""
    tiers, brought = content.rules().verb_tiers, content.jobs()[job].verbs
    return {name: verb for name, verb in VERBS.items() if tiers.get(name, 1) <= tier or name in brought}


def rank_of(world: World, actor: Entity) -> int:
    return speed_rank(hardware.phase_ms(world, actor), player=sides.is_player(world, actor))


def start(turn: Turn, actor: Entity, offer: Offer, spent_ms: int = 0) -> int:
    """Sets an action going, of which `spent_ms` has already passed. Returns how long it holds its actor."""
    scene, verb = Scene(turn.world, actor), VERBS[offer.action.verb]
    time_ms = resting.unplug_ms(turn, actor) if verb is resting.JACK_OUT else offer.time_ms
    if verb is resting.WAIT:
        return time_ms
    task = Task(actor, offer.action, scene.here, offer.subject, turn.now_ms - spent_ms, offer.attempt, offer.odds_known)
    if verb.start:
        verb.start(turn, task)
    if time_ms <= spent_ms:
        verb.land(turn, task)
    else:
        rank = DEFENCE if offer.defensive else rank_of(turn.world, actor)
        turn.world.put(turn.schedule("task", actor, time_ms - spent_ms, rank), task)
    return max(0, (scene.phase_ms if offer.background else time_ms) - spent_ms)
