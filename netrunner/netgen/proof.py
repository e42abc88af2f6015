"""Step 7: proof that the job can be done, by a search over locks, keys and exact odds.

It never runs a bot, whose tuning would then change seeds. It counts gates, rolls and time, and leaves out what
alarms bring.
"""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.dice import MODELS
from netrunner.netgen import demands, feasibility
from netrunner.netgen.feasibility import CERTAIN, LONGEST_D6_MS, Obstacle, Runner
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import KeyPlan, NetPlan, Way
from netrunner.netgen.searching import Roads


def prove(net: NetPlan) -> list[Way]:
    """The short way and the longer one with the key, if that gives every stock kit an even chance."""
    roads, heading = Roads(net), net.job.heading
    vital, logins = [key for key in heading if net.is_vital(key)], [key for key in heading if net.is_login(key)]
    lacks_vital = len(vital) < bool(net.target.protocol) + bool(net.prize and net.prize.pad)
    short = itinerary(roads, [key.kept_at for key in vital])
    if lacks_vital or not (logins and short and roads.has_second_road()):
        return []
    for fetched, stops in _errands(net, [*vital, *logins]):
        around = itinerary(roads, stops)
        if _hops(roads, around) > _hops(roads, short) and _is_in_time(roads, around):
            chance = _chance(roads, around, fetched, keyed=True)
            if 2 * chance >= CERTAIN:
                return [
                    Way("force", tuple(short), _hops(roads, short), _chance(roads, short, vital, keyed=False)),
                    Way("key", tuple(around), _hops(roads, around), chance),
                ]
    return []


def itinerary(roads: Roads, holders: list[str]) -> list[str]:
    """A false briefing comes first, since it hides the keys. A fence or a copy is opened before its clock starts."""
    job = roads.net.job
    second = [name for name in (job.fence, job.mirror) if name]
    team = [cue[0] for cue in job.cues]
    return roads.tour([*filter(None, [job.briefed]), *second, *holders, job.system, *second, *team])


def _errands(net: NetPlan, keys: list[KeyPlan]) -> Iterator[tuple[list[KeyPlan], list[str]]]:
    """Keys to fetch, and where to go for them: those of the briefing, and then also a Padlock's, by its clue."""
    holders = [key.kept_at for key in keys]
    yield keys, holders
    for system in net.systems.values():
        for key in (key for file in system.files for key in file.clues):
            if (key.kind, key.system) == ("password", net.job.front):
                yield [key, *keys], [system.name, key.kept_at, *holders]
                return


def _hops(roads: Roads, way: list[str]) -> int:
    return sum(link.hops for link in roads.links(way))


def _phase_ms(net: NetPlan, kit: str, way: list[str]) -> int:
    return -(-outfit(kit, net.tier).phase_ms * (100 + demands.lag_percent(net, way)) // 100)


def _is_in_time(roads: Roads, way: list[str]) -> bool:
    """Whether the fence can be reached before the recall, or the copy wiped before the prize is restored."""
    net, rules = roads.net, content.rules()
    if net.prize is None or not (net.job.fence or net.job.mirror):
        return True
    leg = way[way.index(net.job.system) :]
    wiping_ms = net.prize.download_ms * rules.wipe_ratio // rules.copy_ratio
    left_ms = rules.recall_ms if net.job.fence else rules.restore_ms - wiping_ms
    # With every door open, a system on the way takes no more than its hops and one move.
    phases = demands.phases(roads.links(leg)) - len(leg) + 2
    return phases * max(_phase_ms(net, kit, way) for kit in content.kits()) <= left_ms


def _chance(roads: Roads, way: list[str], fetched: list[KeyPlan], *, keyed: bool) -> int:
    """For the kit and dice that fare worst."""
    net, links = roads.net, roads.links(way)
    rig = content.gear().rigs[content.tiers()[net.tier].rig]
    obstacles: list[Obstacle] = [*demands.locks(net, way, fetched, keyed=keyed), *demands.rolls(net)]
    unplug_ms = rig.unplug_ms + LONGEST_D6_MS * rig.unplug_dice
    left_ms = net.window_ms - demands.work_ms(net) - demands.busy_ms(net, way, links) - unplug_ms
    phases, worst = demands.phases(links) + len(net.target.areas), CERTAIN
    for kit in content.kits():
        phase_ms = _phase_ms(net, kit, way)
        for dice in MODELS:
            runner = Runner(net.tier, kit, dice, phase_ms)
            worst = min(worst, feasibility.chance(runner, obstacles, left_ms - phases * phase_ms))
            if not worst:
                return 0
    return worst
