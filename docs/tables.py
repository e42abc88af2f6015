"""Builds the manual's tables from `assets/`, for `python -m tools.regenerate`.

A page asks for a table with a line `<!-- table: NAME -->`, and a line `<!-- /table -->` where it ends.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import get_args

from netrunner import content
from netrunner.content import career
from netrunner.content.gear import Program
from netrunner.content.mods import Family
from netrunner.content.nets import Tier
from netrunner.content.settings import commands as screen_commands
from netrunner.core.dice import MODELS
from netrunner.netgen.defences import first_tier
from netrunner.netgen.outfit import outfit
from netrunner.netgen.plan import HOME
from netrunner.rules.turns.actions import VERBS

Rows = Iterator[tuple[object, ...]]
"""The headings, and then the body."""

MOST_3D6 = 18
MARKED = re.compile(r"^(<!-- table: (\S+) -->\n).*?^(?=<!-- /table -->)", re.MULTILINE | re.DOTALL)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def seconds(ms: int) -> str:
    return f"{ms / 1000:g} s"


def labels(names: Iterable[str]) -> str:
    return ", ".join(content.programs()[name].label for name in names)


def side(name: str) -> list[Program]:
    return sorted((row for row in content.programs().values() if row.side == name), key=lambda r: (r.tier, r.label))


def default_of(row: Program) -> str:
    return ", ".join(f"{skill[0].upper()}{signed(shift)}" for skill, shift in row.defaults.items())


def ticked(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def programs() -> Rows:
    yield "Program", "Tier", "Phases", "Complexity", "Class", "Default", "Does"
    for row in side("decker"):
        phases = f"{row.phases}, stays up" if row.up else row.phases
        yield row.label, row.tier, phases, row.complexity, (row.category or "").title(), default_of(row), row.summary


def ice() -> Rows:
    yield "Ice", "Tier", "Phases to launch", "Complexity", "Does"
    for row in side("ice"):
        yield row.label, row.tier, row.phases if row.effect else "", row.complexity, row.summary


def drops() -> Rows:
    yield "Your own ice", "Tier", "Phases", "Default", "Does"
    for row in side("ice"):
        if row.drops:
            yield row.label, row.drop_tier, max(1, row.phases), default_of(row), row.brief[0].upper() + row.brief[1:]


def arrivals() -> Rows:
    yield "Tier", "Verbs", "Ice that you can run"
    for tier in content.tiers():
        # Only a free AI can rewire.
        verbs = (verb for verb in VERBS if verb != "rewire" and content.rules().verb_tiers.get(verb, 1) == tier)
        yield tier, ticked(verbs), ", ".join(row.label for row in side("ice") if row.carried_from == tier)


def grades() -> Rows:
    yield "Grade", "Open to", "`crack`", "Listed"
    for row in content.rules().grades.values():
        who = "a guest" if row.guests else "a user" if row.crack is None else "a user who cracks it, or an admin"
        yield row.label, who, "" if row.crack is None else signed(row.crack), "after `sift`" if row.unlisted else "yes"


def keys() -> Rows:
    ratings = content.rules().ratings
    yield "Key", "Webster", "Tap or Monitor", *(f"Counterfeit, {rating}" for rating in ratings)
    for row in content.rules().locks.values():
        forged = (signed(row.counterfeit[rating]) if rating in row.counterfeit else "no" for rating in ratings)
        yield row.label, *("yes" if can else "no" for can in (row.guessable, row.overheard)), *forged


def jobs() -> Rows:
    yield "Job", "Rolled from tier", "Done when", "Brings", "Extra time"
    for name, row in content.jobs().items():
        brings = ", ".join(filter(None, (labels(row.programs), ticked(row.verbs))))
        yield f"`{name}`", row.tier, row.done_when, brings, seconds(row.allowance_ms) if row.allowance_ms else ""


def timings() -> Rows:
    rules, fights, calls = content.rules(), content.fights(), content.jobs()["wiretap"].calls
    assert calls is not None
    yield "Job", "Clock", "Time"
    yield "Steal", "The download", " to ".join(map(seconds, content.job_book().download_ms))
    yield "Divert", "From lifting to the recall", seconds(rules.recall_ms)
    yield "Scrub", "From wiping to the restore", seconds(rules.restore_ms)
    yield "Overwatch", "A switch holds for", seconds(rules.cue_hold_ms)
    call_times = "; ".join(map(seconds, (calls.first_ms, calls.every_ms, calls.length_ms)))
    yield "Wiretap", "First call; interval; length", call_times
    rival_times = "; ".join(map(seconds, (fights.rival_starts_ms, fights.handover_ms)))
    yield "Any", "A rival jacks in at; his handover takes", rival_times
    yield "Unmask", "He comes back in", seconds(fights.rival_returns_ms)


def beats() -> Rows:
    happens = {
        "keeper": "The target's keepers log on",
        "wary": "Its Alert is at least Wary from then on",
        "hunting": "Its Alert is at least Hunting",
    }
    yield "Beat", "Share of the window", "What happens"
    for name, percent in content.job_book().beats.items():
        yield name.capitalize(), f"{percent}%", happens[name]


def noise() -> Rows:
    sources = {
        "log": "A log entry: a miss, a Watchdog, being seen, using a key, or starting to take or change a file",
        "alarm": "An Alarm",
        "chain": "Each action of a chain beyond one for each core of your deck",
    }
    yield "Noise", "Costs"
    for name, ms in content.rules().noise_ms.items():
        yield sources[name], seconds(ms)


def twists() -> Rows:
    yield "Twist", "What it does"
    for row in content.job_book().twists.values():
        yield row.label, row.summary


def handicaps() -> Rows:
    yield "Name", "What it does"
    for name, row in content.handicaps().items():
        yield f"`{name}`", row.summary


def devices() -> Rows:
    yield "Device", "What it does"
    for row in content.devices().values():
        yield row.label, row.summary


def decks() -> Rows:
    yield "Deck", "Complexity", "Speed Index", "Slots", "Memory"
    for row in content.gear().decks.values():
        yield row.label, row.complexity, row.speed_index, row.slots, row.memory


def rigs() -> Rows:
    yield "Rig", "Phase", "Chain relief", "Rolls", "Harm", "Stun when cut off", "Unplugging", "Improvises"
    for row in content.gear().rigs.values():
        unplugging = f"{row.unplug_dice}d s" if row.unplug_dice else seconds(row.unplug_ms)
        costs = signed(row.rolls), f"{row.harm_percent}%", f"×{row.stun_factor}", unplugging
        yield row.label, f"×{row.phase_percent / 100:g}", row.chain_relief, *costs, "yes" if row.improvises else "no"


def connections() -> Rows:
    yield "Connection", "Rolls", "The raid comes in", "More hops for a Trace"
    for row in content.gear().connections.values():
        yield row.label, signed(row.rolls), seconds(row.raid_ms), row.trace_hops


def ages() -> Rows:
    steps = content.rules().age_steps
    yield "Months older", *(months for months, _ in steps)
    yield "Skill", *(signed(-penalty) for _, penalty in steps)


def share(limit: int) -> str:
    throws = MODELS["3d6"].totals
    return f"{sum(total <= limit for total in throws) / len(throws):.0%}"


def keepers_of(tier: Tier) -> str:
    kinds = content.opponents().kinds
    return " or ".join(", ".join(kinds[kind].label for kind in team) for team in tier.keepers)


TIER_FIGURES: dict[str, Callable[[Tier], object]] = {
    "Target": lambda tier: tier.label,
    "Systems, with home and the target": lambda tier: f"{tier.systems[0]}–{tier.systems[1]}",
    "Bands between them": lambda tier: len(tier.dangers),
    "Mod draws, at most": lambda tier: tier.mods,
    "Target is secure": lambda tier: share(tier.secure_on),
    "Its Complexity": lambda tier: tier.complexity,
    "Its Phase": lambda tier: f"{tier.phase_ms:,} ms",
    "Its ice skill": lambda tier: tier.ice_skill,
    "Its patterns": lambda tier: tier.patterns,
    "Its areas": lambda tier: len(tier.target_areas),
    "Its prize's grade": lambda tier: content.rules().grades[tier.prize_grade].label,
    "A stolen prize is encrypted": lambda tier: share(tier.cipher_on),
    "The job has a twist, at most": lambda tier: share(tier.twist_on),
    "Window, before its other terms": lambda tier: seconds(tier.allowance.base_ms),
    "For each point of danger": lambda tier: seconds(tier.allowance.danger_ms),
    "For each errand": lambda _tier: seconds(content.job_book().errand_ms),
    "Staff log in every": lambda tier: seconds(tier.login_every_ms),
    "Its keepers": keepers_of,
    "The owner has a drone": lambda tier: share(tier.drone_on),
    "A rival with a job of his own": lambda tier: share(tier.rival_on),
    "Keeper comes after": lambda tier: seconds(tier.keeper_delay_ms),
    "Keeper's Phase; skill": lambda tier: f"{tier.keeper_phase_ms:,} ms; {tier.keeper_skill}",
    "Moving the prize takes": lambda tier: seconds(tier.move_prize_ms),
    "Pay": lambda tier: f"${tier.pay:,}",
    "Your deck": lambda tier: content.gear().decks[tier.deck].label,
    "Your rig": lambda tier: content.gear().rigs[tier.rig].label,
    "Your connection": lambda tier: content.gear().connections[tier.connection].label,
    "Program skill; Hacking": lambda tier: f"{tier.program_skill}; {tier.hacking}",
}


def tiers() -> Rows:
    yield "Tier", *content.tiers()
    for heading, figure in TIER_FIGURES.items():
        yield heading, *map(figure, content.tiers().values())


def defaults() -> Rows:
    yield "Tier", *content.tiers()
    for key in ("window_ms", "audit_ms", "staff_login_ms", "download_ms"):
        yield f"`{key}`", *(seconds(getattr(tier, key)) for tier in content.tiers().values())


def mods() -> Rows:
    yield "Mod", "From tier", "Does"
    signatures = {kit.mod: kit.label for kit in content.kits().values()}
    for family in get_args(Family):
        yield f"**{family.capitalize()}**", "", ""
        for name, row in content.mods().items():
            if row.family == family:
                yield row.label, signatures.get(name, f"{row.tier}{', prerelease' * row.prerelease}"), row.text


def kits() -> Rows:
    yield "Kit", "Signature mod", "Specialty", "Also"
    for name, kit in content.kits().items():
        extras = [f"a {card.title()} card" for card in kit.cards]
        extras += [f"{kit.cores} cores"] if kit.cores > 1 else []
        extras += [f"Speed Index {signed(kit.speed_index)}"] if kit.speed_index else []
        extras += [f"{labels([program])} {signed(edge)}" for program, edge in kit.edges.items()]
        yield f"`{name}`", content.mods()[kit.mod].label, kit.specialty.title(), ", ".join(extras)


def packs() -> Rows:
    yield "Tier", "Kit", "Slots, by rank", "Spares"
    for number in content.tiers():
        for name, kit in content.kits().items():
            slots = len(outfit(name, number).loadout.slots)
            yield str(number), kit.label, labels(kit.pack(number)[:slots]), labels(kit.pack(number)[slots:])


def opponents() -> Rows:
    yield "Opponent", "Does", "Programs"
    for name, kind in content.opponents().kinds.items():
        if kind.mind and name not in content.programs():
            yield kind.label, kind.summary, "A kit" if kind.side == "intruder" else labels(kind.programs)


def tempers() -> Rows:
    yield "Temper", "Does", "Adds, as the tier allows"
    for row in content.opponents().tempers.values():
        yield row.label, row.summary, labels(row.programs)


def bands(tops: Iterable[int]) -> dict[int, str]:
    """The rolls that each row of a dice table holds for, by its top."""
    first, *others = tops
    spans = {top: str(top) if below + 1 == top else f"{below + 1}–{top}" for below, top in pairwise((first, *others))}
    last = {others[-1]: f"≥{others[-2] + 1}"} if others[-1] > MOST_3D6 else {}
    return {first: f"≤{first}", **spans, **last}


def systems() -> Rows:
    yield "3d6", "Kind", "Tier", "Security", "What it is"
    tables = content.system_tables()
    rolls = {name: row.to for row in tables.loose for name in row.picks}
    for name in sorted(tables.kinds.keys() - {HOME}, key=lambda name: (rolls.get(name, MOST_3D6 + 1), name)):
        kind = tables.kinds[name]
        yield rolls.get(name, ""), kind.label, kind.tier, " or ".join(dict.fromkeys(kind.security)), kind.summary


def dangers() -> Rows:
    yield "Danger", "Login", "Most patterns", "Machine's roll", "Ice skill"
    for grade, row in enumerate(content.system_tables().dangers):
        yield grade, row.security, row.patterns, signed(row.machine_shift), signed(row.ice_shift)


def machines() -> Rows:
    yield "3d6", "Lines", "Complexity, against the target's", "Age of its ice"
    rows = content.system_tables().grades
    for rolls, row in zip(bands(row.to for row in rows).values(), rows, strict=True):
        yield rolls, row.lines, signed(row.complexity), f"{row.age_months} months" if row.age_months else "new"


def patterns() -> Rows:
    yield "Target's roll", "Least danger", "Pattern", "Tier", "Wiring"
    book = content.pattern_book()
    spans = bands(row.to for row in book.table)
    for name, row in sorted(book.patterns.items(), key=lambda pair: (not pair[1].rolls, pair[1].rolls)):
        rolls = ", ".join(spans[top] for top in dict.fromkeys(row.rolls))
        yield rolls, row.danger or "", row.label, first_tier(name), row.summary


def acts() -> Rows:
    yield "Act", "Tiers", "Best deck", "Best rig", "Programs' skill", "Training's cap", "Ice", "Keepers"
    gear = content.gear()
    for name, act in zip(("I", "II", "III", "Finale"), career.book().acts, strict=True):
        tiers = "–".join(dict.fromkeys(str(pick(map(pick, act.boards))) for pick in (min, max)))
        wares = gear.decks[act.deck].label, gear.rigs[act.rig].label, f"{act.program_skill}–{act.program_skill + 1}"
        yield name, tiers, *wares, act.skill_cap, signed(act.ice_edge), signed(act.keeper_edge)


def methods() -> Rows:
    yield "Key", "Skill", "Modifier", "Cost, for each tier"
    for name, row in career.book().legwork.methods.items():
        yield content.rules().locks[name].label, row.skill.capitalize(), signed(row.shift), f"${row.cost:,}"


def exploits() -> Rows:
    yield "Exploit", *(f"Tier {tier}" for tier in list(content.tiers())[1:])
    rules = career.book().legwork
    for edge, prices in rules.exploit_prices.items():
        pairs = zip(prices, rules.exploit_rarity[edge], strict=True)
        yield f"+{edge}", *(f"${price:,}, at {signed(rarity)}" for price, rarity in pairs)


def prices() -> Rows:
    yield "Price", "Hardware", "Programs, at their base skill"
    rules = career.book().market
    costs = {name: price * (1 + (name in rules.attack)) for name, price in rules.programs.items()}
    for price in sorted({*rules.prices.values(), *costs.values()}):
        hardware = ", ".join(f"`{name}`" for name, own in rules.prices.items() if own == price)
        yield f"${price:,}", hardware, labels(name for name, own in costs.items() if own == price)


def commands() -> Rows:
    yield "Command", "Keys", "On", "Does"
    for name, each in screen_commands().items():
        keys = " ".join(f"`{key}`" for key in each.keys)
        yield f"`{name}`", keys, ", ".join(each.on) or "all", each.help


TABLES = {table.__name__: table for table in (programs, ice, decks, rigs, connections, ages)}
TABLES |= {table.__name__: table for table in (drops, arrivals, grades, keys, jobs, twists, handicaps, devices)}
TABLES |= {table.__name__: table for table in (tiers, kits, packs, systems, machines, patterns, opponents, tempers)}
TABLES |= {table.__name__: table for table in (acts, methods, exploits, prices, commands, defaults, mods)}
TABLES |= {table.__name__: table for table in (beats, noise, timings, dangers)}


def markdown(rows: Rows) -> str:
    headings, *body = (f"| {' | '.join(map(str, row))} |\n" for row in rows)
    return "".join((headings, "|---" * headings.count(" |") + "|\n", *body))


def refreshed(page: str) -> str:
    return MARKED.sub(lambda marked: marked[1] + markdown(TABLES[marked[2]]()), page)


def pages() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*.md"))
