"""A career in words."""

from collections.abc import Iterator, Sequence
from functools import cache
from textwrap import wrap
from typing import Any

from netrunner import content
from netrunner.content.career import book
from netrunner.core.text import printable
from netrunner.protocol.career import Choice, Gain, Life, Past, Posting, Program
from netrunner.text import modules
from netrunner.text.events import Told
from netrunner.text.gear import fitting_label
from netrunner.text.modules import Module
from netrunner.text.words import counted, fill, signed

WEEKS_A_YEAR, MONTHS_A_YEAR = 52, 12
_PAGE_WIDTH = 78
ADVICE = "advice"


@cache
def texts() -> dict[str, dict[str, str]]:
    return content.load("text/career", dict[str, dict[str, str]])


def say(section: str, key: str, /, **facts: Any) -> str:
    return fill(texts()[section][key], **facts)


def money(amount: int) -> str:
    return f"${amount:,}"


def short_money(amount: int) -> str:
    """In at most six cells."""
    if amount < 10_000:
        return money(amount)
    return f"${amount / 1000:.0f}k" if amount < 999_500 else f"${amount / 1_000_000:.2f}M"


def months(weeks: int) -> int:
    """Whole ones, towards nothing."""
    return abs(weeks) * MONTHS_A_YEAR // WEEKS_A_YEAR * (1 if weeks >= 0 else -1)


def chapter(life: Life) -> str:
    rounds = book().rounds
    place = min(life.round - (life.stage in ("choice", "over") and life.round > 0), len(rounds) - 1)
    act = book().acts.index(rounds[place][0])
    return say("acts", str(act + 1), job=place + 1, jobs=len(rounds) - 1)


def gain_text(gain: Gain) -> str:
    return say("gains", gain.kind, name=gain.name, amount=gain.amount)


def heat_text(life: Life) -> str:
    rules = book().heat
    return "raid" if life.heat >= rules.raid_at else "police" if life.heat >= rules.police_at else ""


def job_title(job: Posting | Past) -> str:
    return f"{content.jobs()[job.kind].label} at {job.owner}"


def past_text(job: Past) -> str:
    how = "clean" if job.clean else job.result + ", located" * (job.located and job.result == "won")
    return f"Week {job.week:>3}  {job_title(job)}, tier {job.tier}: {how}" + f", {money(job.pay)}" * bool(job.pay)


def program_text(program: Program) -> str:
    doubt = {"stolen": " (stolen)", "prerelease": " (early)" * (not program.tested)}.get(program.source, "")
    return f"{content.programs()[program.name].label} {program.skill}{doubt}"


def gear_text(life: Life) -> str:
    gear = life.gear
    parts = [content.gear().decks[gear.deck].label + " (captured)" * gear.captured + " (hardened)" * gear.hardened]
    parts += [fitting_label(gear.rig), fitting_label(gear.connection)]
    parts += [f"{card.capitalize()} card" for card in gear.cards] + [counted(gear.cores, "core")] * (gear.cores > 1)
    return ", ".join(parts)


def skills_text(life: Life) -> str:
    return ", ".join(f"{name.capitalize()} {skill}" for name, skill in life.skills.items())


def working_text(choice: Choice) -> str:
    if (working := choice.working) is None:
        return ""
    terms = [
        f"{choice.skill.capitalize()} {working.skill}",
        *(f"{signed(amount)} {name}" for name, amount in working.modifiers),
    ]
    return " ".join(terms) + f" v {working.against}" * working.contest


def lasting(life: Life) -> list[str]:
    """What is left over from earlier jobs."""
    lines = [say("lasting", "route", steps=", ".join(life.route))] * bool(life.route)
    lines += [say("lasting", each.kind, system=each.system) for each in life.footholds]
    lines += [say("lasting", "grudge", who=who) for who in life.grudges]
    lines += [say("lasting", "numbed", amount=life.numbed)] * bool(life.numbed)
    return lines + [say("lasting", "haven", rent=book().market.haven_rent)] * life.haven


def epitaph(life: Life) -> str:
    won = len(life.past) - life.failures
    how = say("epitaphs", life.ending or "unfinished")
    return f"{life.handle}, who {how}: {counted(won, 'job')} in {counted(life.week, 'week')}, {money(life.money)}"


def standing_lines(life: Life) -> list[str]:
    heat = f"{life.heat}" + f" ({heat_text(life)})" * bool(heat_text(life))
    return [
        f"{life.handle}. {chapter(life)}. Week {life.week}. {money(life.money)}"
        + f", and {money(life.goods)} of loot" * bool(life.goods),
        f"Body {life.body}. Standing {life.standing}. Heat {heat}. Failures {life.failures} of {book().most_failures}",
    ]


def morgue(life: Life, seed: str, history: Sequence[Told]) -> Iterator[str]:
    facts = {"Seed": seed, "Dice": life.dice, "Kit": f"{life.kit}, {life.specialty}", "Skills": skills_text(life)}
    if life.programs:
        facts |= {"Gear": gear_text(life), "Programs": ", ".join(map(program_text, life.programs))}
    story = (line for told in history if told.kind == "story" for line in (*wrap(told.text, _PAGE_WIDTH), ""))
    table = (f"{name:<10}{text}" for name, text in facts.items())
    parts = epitaph(life), "", *table, "", "Jobs", *map(past_text, life.past), "", "Story", *story
    return map(printable, parts)


def news_text(told: Told, module: Module) -> str:
    """Advice comes in the voice of the module's companion."""
    if told.kind != ADVICE:
        return told.text
    advice = told.text.partition(": ")[2]
    return voiced if (voiced := modules.voiced(module, advice)) != advice else f"{module.companion}: {advice}"
