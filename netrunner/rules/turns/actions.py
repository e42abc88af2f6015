"""Every verb, what it offers now, and starting the one that was chosen."""

from collections.abc import Iterable
from functools import cache

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.actions import NORMAL_PACE, Action
from netrunner.rules.deck import hardware, run, slots
from netrunner.rules.detection import evidence, sweeps
from netrunner.rules.files import cargo, devices, handling
from netrunner.rules.files import verbs as files
from netrunner.rules.ice import upkeep
from netrunner.rules.ice.effects import STRUGGLE
from netrunner.rules.jobs import jack_out
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods import reactions
from netrunner.rules.mods.offers import adjusted, spend
from netrunner.rules.net import admin, entry, go, telco
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import sides
from netrunner.rules.opponents import verbs as opponents
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import DEFENCE, Turn, speed_rank


def wait_offer(world: World, actor: Entity) -> Offer:
    return Offer(Action("wait"), "self", actor, hardware.phase_ms(world, actor))


WAIT = Verb(lambda context: [wait_offer(context.world, context.actor)], lambda _turn, _task: None)

VERBS: dict[str, Verb] = {
    "go": go.GO,
    "unlock": entry.UNLOCK,
    "download": files.DOWNLOAD,
    "copy": files.COPY,
    "read": files.READ,
    "crack": handling.CRACK,
    "lift": cargo.LIFT,
    "deliver": cargo.DELIVER,
    "alter": files.ALTER,
    "wipe": files.WIPE,
    "delete": files.DELETE,
    "recover": files.RECOVER,
    "switch": devices.SWITCH,
    "run": run.RUN,
    "counterfeit": entry.COUNTERFEIT,
    "tailgate": entry.TAILGATE,
    "tailor": entry.TAILOR,
    "hack": entry.HACK,
    "exploit": entry.EXPLOIT,
    "struggle": STRUGGLE,
    "rob": opponents.ROB,
    "ride": opponents.RIDE,
    "hail": opponents.HAIL,
    "trade": opponents.TRADE,
    "frame": opponents.FRAME,
    "root": opponents.ROOT_AI,
    "rewrite": opponents.REWRITE,
    "search": entry.SEARCH,
    "sweep": sweeps.SWEEP,
    "tripwire": sweeps.TRIPWIRE,
    "sift": files.SIFT,
    "park": cargo.PARK,
    "dial": telco.DIAL,
    "disable": upkeep.DISABLE,
    "enable": upkeep.ENABLE,
    "repair": upkeep.REPAIR,
    "launch": upkeep.LAUNCH,
    "rekey": upkeep.REKEY,
    "lockout": upkeep.LOCKOUT,
    "rewire": upkeep.REWIRE,
    "purge": evidence.PURGE,
    "lookup": telco.LOOKUP,
    "tap": telco.TAP,
    "forward": telco.FORWARD,
    "busy": telco.BUSY,
    "jam": telco.JAM,
    "pose": telco.POSE,
    "account": admin.ACCOUNT,
    "backdoor": admin.BACKDOOR,
    "wreck": admin.WRECK,
    "use": reactions.USE,
    "eject": reactions.EJECT,
    "close": run.CLOSE,
    "wait": WAIT,
    "load": slots.LOAD,
    "unload": slots.UNLOAD,
    "raise": slots.RAISE,
    "fit": slots.FIT,
    "jack out": jack_out.JACK_OUT,
}
"""In the order in which options are listed."""


def offers(world: World, actor: Entity, pace: str = NORMAL_PACE) -> list[Offer]:
    context = ActionContext(world, actor, pace)
    return [offer for verb in verbs_of(world, actor).values() for offer in _distinct(context, verb.offers(context))]


def offers_of(context: ActionContext, verb: str, program: str | None = None) -> Iterable[Offer]:
    """One verb's offers. Naming the program of a launch saves working out the other programs."""
    if verb == "run" and program:
        return _distinct(context, run.offers(context, program))
    return _distinct(context, VERBS[verb].offers(context)) if verb in verbs_of(context.world, context.actor) else ()


def _distinct(context: ActionContext, offered: Iterable[Offer]) -> Iterable[Offer]:
    """One verb's offers, one for each text: a scenario may repeat a program or a name. The first open one is kept."""
    kept: dict[tuple[str | None, str | None], Offer] = {}
    for offer in adjusted(context, offered):
        key = offer.action.program, offer.action.target
        if kept.setdefault(key, offer).blocked and not offer.blocked:
            kept[key] = offer
    return kept.values()


def verbs_of(world: World, actor: Entity) -> dict[str, Verb]:
    """The verbs that the actor may use. The player gets more at each tier."""
    if not sides.is_player(world, actor):
        return VERBS
    job = world.get(ROOT, Job)
    return _verbs_at(job.tier, job.kind)


@cache
def _verbs_at(tier: int, job: str) -> dict[str, Verb]:
    """The verbs of a tier, plus any that the job needs."""
    tiers, brought = content.rules().verb_tiers, content.jobs()[job].verbs
    return {name: verb for name, verb in VERBS.items() if tiers.get(name, 1) <= tier or name in brought}


def rank_of(world: World, actor: Entity) -> int:
    return speed_rank(hardware.phase_ms(world, actor), player=sides.is_player(world, actor))


def start(turn: Turn, actor: Entity, offer: Offer, spent_ms: int = 0) -> int:
    """Sets an action going, of which `spent_ms` has already passed. Returns how long it holds its actor."""
    verb = VERBS[offer.action.verb]
    time_ms = min(offer.time_ms, jack_out.unplug_ms(turn, actor)) if verb is jack_out.JACK_OUT else offer.time_ms
    if verb is WAIT:
        return time_ms
    here, phase_ms = turn.world.get(actor, Place).system, hardware.phase_ms(turn.world, actor)
    task = Task(actor, offer.action, here, offer.subject, turn.now_ms - spent_ms, offer.attempt, offer.odds_known)
    spend(turn, actor, offer)
    if verb.start:
        verb.start(turn, task)
    if time_ms <= spent_ms:
        verb.land(turn, task)
    else:
        rank = DEFENCE if offer.defensive else rank_of(turn.world, actor)
        turn.world.put(turn.schedule("task", actor, time_ms - spent_ms, rank), task)
    return max(0, (min(phase_ms, offer.hold_ms or phase_ms) if offer.background else time_ms) - spent_ms)
