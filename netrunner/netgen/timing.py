"""Sets a net's clocks from its plan: the download against the Trace, and then the window and its schedule."""

from fractions import Fraction

from netrunner import content
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.netgen import proof
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import BeatPlan, MisfitError, NetPlan

MEAN_D6_MS = 3500
MOST_MARGIN_MS = 1000
DOWNLOAD_STEP_MS, BEAT_STEP_MS, WINDOW_STEP_MS = 100, 500, 1000


def time_the_download(paths: Pathfinder) -> None:
    """On the shortest way, the Trace that the prize sets off should get home about when the player has unplugged."""
    net, rules, (least_ms, most_ms) = paths.net, content.rules(), content.job_book().download_ms
    is_a_race = content.tiers()[net.tier].odd_lines
    while is_a_race and _ideal_download_ms(paths) < least_ms:
        _lengthen_the_trunk(net, rules.miles_per_hop)
    ideal_ms = _ideal_download_ms(paths)
    if is_a_race and ideal_ms > most_ms + MOST_MARGIN_MS:
        raise MisfitError
    if net.prize:
        size_ms = max(least_ms, min(most_ms, ideal_ms)) * content.jobs()[net.job.kind].prize_percent // 100
        net.prize.download_ms = size_ms // DOWNLOAD_STEP_MS * DOWNLOAD_STEP_MS


def _ideal_download_ms(paths: Pathfinder) -> int:
    rig = content.gear().rigs[content.tiers()[paths.net.tier].rig]
    ways = [(paths.hops(way), way) for way in paths.ways_in()]
    quickest_ms = min(trace_ms(paths, way) for hops, way in ways if hops == min(ways)[0])
    return quickest_ms - rig.unplug_ms - MEAN_D6_MS * rig.unplug_dice


def trace_ms(paths: Pathfinder, way: list[str]) -> int:
    """The mean time from touching the prize until the target's Trace is home, with 3d6."""
    rules, target = content.rules(), paths.net.target
    moves = Fraction(paths.hops(way))
    for step in (paths.net.systems[name] for name in way[1:-1]):
        skill, is_held = target.ice["trace"].skill - step.cover, Fraction(1)
        for misses in range(rules.trace_tries - 1):
            is_held *= 1 - odds(MODELS["3d6"], Attempt(skill + rules.trace_retry * misses))
            moves += is_held
    return 2 * target.phase_ms + int(moves * max(target.phase_ms, rules.trace_hop_ms))


def _lengthen_the_trunk(net: NetPlan, miles: int) -> None:
    """Moves every other city a hop further from home's."""
    for link in net.links:
        if net.systems[link.source].mile == 0 < net.systems[link.to].mile:
            link.miles, link.hops = link.miles + miles, link.hops + (link.carrier != "uplink")
    for system in net.systems.values():
        system.mile += miles if system.mile else 0


def set_schedule(paths: Pathfinder, stretch_percent: int) -> None:
    net, book = paths.net, content.job_book()
    job, prize, allowance = net.job, net.prize, content.tiers()[net.tier].allowance
    vital = [key.kept_at for key in job.heading if net.is_vital(key)]
    danger = sum(net.systems[name].grade for name in set(proof.itinerary(paths, vital)) - {job.system})
    errands = len(vital) + bool(prize and prize.cipher and not prize.pad) + bool(job.briefed) + (not job.charted)
    window_ms = allowance.base_ms + allowance.danger_ms * danger + (prize.download_ms if prize else 0)
    window_ms += book.kinds[job.kind].allowance_ms + book.errand_ms * errands
    window_ms = window_ms * (job.twist_row.window_percent if job.twist_row else 100) * stretch_percent // 100**2
    job.window_ms = window_ms = _rounded(window_ms, WINDOW_STEP_MS)
    job.schedule = [BeatPlan(kind, _rounded(window_ms * at // 100, BEAT_STEP_MS)) for kind, at in book.beats.items()]


def _rounded(ms: int, step_ms: int) -> int:
    return (ms + step_ms // 2) // step_ms * step_ms
