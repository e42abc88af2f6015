"""Whether rivals can do their job, keepers matter, and harm is fair, as Markdown tables. Exits with 1 on a miss."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, islice
from statistics import quantiles

import click
from attrs import evolve, frozen

from benchmarks.markdown import print_headings, print_row
from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Play, play_out
from netrunner.ai.planner.context import DecisionContext, has_note
from netrunner.ai.run import Run, new_run
from netrunner.core.luck import seed_key
from netrunner.netgen.build import build_world
from netrunner.netgen.options import RunOptions
from netrunner.netgen.outfit import outfit
from netrunner.protocol.actions import WAIT, Move
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View
from netrunner.rules.opponents.components import Contract, Persona
from netrunner.rules.opponents.rivals import holds_it
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck
from netrunner.session.pool import over_items

TABLES = ("rival", "keepers", "harm")
RIVAL_TIER, KEEPER_TIERS, HARM_TIERS = 3, (3, 4), (3, 4, 5)
HARM_MIX = (*["novice"] * 23, "expert", "random")
"""By the seed, in turn. The novice is both the cheapest and the most often hurt."""
LEAST_FINISHED, LEAST_GAIN, LEAST_WON_ONCE_SEEN = 0.5, 0.1, 0.3


def tally(results: Counter[str]) -> str:
    return ", ".join(f"{times:,} {result}" for result, times in results.most_common()) or "–"


@frozen
class RivalJob:
    """How a rival's own job went."""

    fate: str
    taken_ms: int | None


def has_rival(seed: int) -> bool:
    return any(each.kind == "rival" for each in RunOptions(str(seed), RIVAL_TIER).net().opponents)


def leave_alone(seeds: Sequence[int], index: int) -> RivalJob:
    """The player waits at home."""
    run, taken_ms = new_run(RunOptions(str(seeds[index]), RIVAL_TIER)), None
    while True:
        rival, contract = next(iter(run.world.each(Contract)))
        if contract.done or run.outcome:
            fate = run.world.get(rival, Persona).fate
            return RivalJob("finished" if contract.done else fate, taken_ms)
        run = run.play(WAIT, with_events=False).run
        if taken_ms is None and holds_it(run.world, rival):
            taken_ms = run.view.clock_ms


def print_rival(first: int, seeds: int, jobs: int | None) -> bool:
    chosen = list(islice(filter(has_rival, count(first)), seeds))
    jobs_done = list(over_items(partial(leave_alone, chosen), range(seeds), jobs))
    times = [each.taken_ms / 1000 for each in jobs_done if each.fate == "finished" and each.taken_ms]
    taken = " / ".join(f"{each:.0f}" for each in quantiles(times)) + " s" if len(times) > 1 else "–"
    fates = Counter(each.fate for each in jobs_done)
    finished = fates.pop("finished", 0) / seeds
    print(f"\nA rival left alone at tier {RIVAL_TIER}, on the first {seeds} seeds from {first} that have one.\n")
    print_headings(["Finished", "Has the file at (quartiles)", "Otherwise"])
    print_row([f"{finished:.0%}", taken, tally(fates)])
    return finished >= LEAST_FINISHED


def run_without_staff(options: RunOptions) -> Run:
    """The same net with no staff in it. An AI that is the job's mark has to stay."""
    net, kinds = options.net(), content.opponents().kinds
    mark = content.jobs()[net.job.kind].ai
    net = evolve(
        net, opponents=[each for each in net.opponents if kinds[each.kind].side != "staff" or each.kind == mark]
    )
    gear = outfit(options.kit, options.tier, net.programs_needed)
    return Run(State(build_world(net, gear, Luck(options.dice, seed_key(options.seed)))))


def contest(start: Callable[[RunOptions], Run], bot: str, tier: int, seed: int) -> tuple[bool, bool]:
    """Whether the bot won, and whether it was told that a sysop saw it."""
    played = play_out(start(RunOptions(str(seed), tier)), BOTS[bot](str(seed)))
    sysops = [each.name for _, each in played.run.world.each(Persona) if each.kind == "sysop"]
    return played.result == "won", any(each.kind == "seen" and each.facts["who"] in sysops for each in played.events)


def print_keepers(first: int, seeds: int, least_seen: int, jobs: int | None) -> bool:
    def play(start: Callable[[RunOptions], Run], bot: str, tier: int, since: int) -> list[tuple[bool, bool]]:
        return list(over_items(partial(contest, start, bot, tier), range(since, since + seeds), jobs))

    print(f"\nWins on {seeds} seeds from {first}.\n")
    print_headings(["Bot", "Tier", "With keepers", "Without", "Gain"])
    kept, gains = {}, {}
    for tier in KEEPER_TIERS:
        for bot in ("novice", "expert"):
            kept[bot, tier] = play(new_run, bot, tier, first)
            before, after = (
                sum(won for won, _ in runs) for runs in (kept[bot, tier], play(run_without_staff, bot, tier, first))
            )
            gains[bot, tier] = (after - before) / seeds
            print_row([bot, tier, f"{before / seeds:.1%}", f"{after / seeds:.1%}", f"{100 * gains[bot, tier]:+.1f}"])
    tier = KEEPER_TIERS[0]
    runs = kept["expert", tier]
    while sum(seen for _, seen in runs) < least_seen:
        runs += play(new_run, "expert", tier, first + len(runs))
    once_seen = [won for won, seen in runs if seen]
    share = sum(once_seen) / max(1, len(once_seen))
    print(f"\nThe expert at tier {tier}.\n")
    print_headings(["Runs", "Seen by a sysop", "Of those, won"])
    print_row([len(runs), len(once_seen), f"{share:.1%}"])
    matter = all(max(gains["novice", each], gains["expert", each]) >= LEAST_GAIN for each in KEEPER_TIERS)
    return matter and share >= LEAST_WON_ONCE_SEEN


@frozen
class Injuries:
    seed: int
    bot: str
    result: str
    hits: int = 0
    unwarned: int = 0


class Witness:
    """Plays as a bot does, and notes the time of each turn, and whether a threat to the Body showed."""

    def __init__(self, play: Play) -> None:
        self.turns: list[tuple[int, bool]] = []
        self._play = play
        self._is_wrecking_himself = False

    def __call__(self, view: View, options: Menu) -> Move:
        move = self._play(view, options)
        if not any(task.action.verb == "wreck" for task in view.tasks):
            chosen = DecisionContext(view, options).option(move)
            self._is_wrecking_himself = chosen is not None and has_note(chosen, "burns-you")
        is_warned = self._is_wrecking_himself or any(each.kind == "surge" for each in view.timeline)
        self.turns.append((view.clock_ms, is_warned))
        return move


def watch_body(seed: int) -> Injuries:
    bot, tier = HARM_MIX[seed % len(HARM_MIX)], HARM_TIERS[seed % len(HARM_TIERS)]
    witness = Witness(BOTS[bot](str(seed)))
    try:
        played = play_out(new_run(RunOptions(str(seed), tier)), witness)
    except Exception as error:
        return Injuries(seed, bot, f"crash ({error!r})")
    # Body that is paid to one's own mod is a price, and no harm.
    hits = (each.at_ms for each in played.events if each.kind == "harmed")
    losses = [next(warned for at_ms, warned in reversed(witness.turns) if at_ms < hit_ms) for hit_ms in hits]
    return Injuries(seed, bot, played.result, len(losses), losses.count(False))


def print_harm(first: int, runs: int, jobs: int | None) -> bool:
    played = list(over_items(watch_body, range(first, first + runs), jobs))
    print(f"\nSeeds {first}–{first + runs - 1}, at tier {HARM_TIERS[0]} plus the seed modulo {len(HARM_TIERS)}.\n")
    print_headings(["Bot", "Runs", "Losses of Body", "With no turn since the threat showed", "Results"])
    for bot in dict.fromkeys(HARM_MIX):
        own = [each for each in played if each.bot == bot]
        counts = len(own), sum(each.hits for each in own), sum(each.unwarned for each in own)
        print_row([bot, *(f"{each:,}" for each in counts), tally(Counter(each.result for each in own))])
    faults = [each for each in played if each.unwarned or each.result.startswith(("crash", "bot_error", "stalled"))]
    for each in faults:
        print(f"\nSeed {each.seed}, {each.bot}: {each.result}, {each.unwarned} unwarned.")
    return not faults


@click.command(context_settings={"show_default": True})
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), default=TABLES)
@click.option("--first", default=1001, help="The first seed. The bots were tuned on seeds below 1001.")
@click.option("--count", "seeds", type=click.IntRange(min=1), default=300, help="Seeds a row, for rival and keepers.")
@click.option("--seen", type=click.IntRange(min=0), default=100, help="Play on until a sysop has seen so many runs.")
@click.option("--runs", type=click.IntRange(min=1), default=10_000, help="For harm. With --first, it picks a shard.")
@click.option("--jobs", type=click.IntRange(min=1), help="The most processes. One a core by default.")
def main(tables: Sequence[str], first: int, seeds: int, seen: int, runs: int, jobs: int | None) -> None:
    printers = {
        "rival": partial(print_rival, first, seeds),
        "keepers": partial(print_keepers, first, seeds, seen),
        "harm": partial(print_harm, first, runs),
    }
    missed = [table for table in tables if not printers[table](jobs)]
    if missed:
        sys.exit(f"\nMissed: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
