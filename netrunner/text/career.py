"""A career in words."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import Any

from netrunner import content
from netrunner.content.career import book
from netrunner.core.text import printable
from netrunner.protocol.career import Choice, Gain, Life, Past, Posting, Program
from netrunner.text import options, themes
from netrunner.text.gear import fitting_label
from netrunner.text.narration import NarratedEvent
from netrunner.text.themes import Theme
from netrunner.text.words import counted, fill, listed

WEEKS_A_YEAR, MONTHS_A_YEAR = 52, 12
_PAGE_WIDTH = 78
ADVICE = "advice"

texts = content.table("text/career", dict[str, dict[str, str]])


def say(section: str, key: str, /, **facts: Any) -> str:
    return fill(texts()[section][key], **facts)


def money(amount: int) -> str:
    return f"${amount:,}"


def short_money(amount: int) -> str:
    """An amount in at most six columns."""
    if amount < 10_000:
        return money(amount)
    return f"${amount / 1000:.0f}k" if amount < 999_500 else f"${amount / 1_000_000:.2f}M"


def months(weeks: int) -> int:
    """Weeks as whole months, rounded towards zero."""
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
    how = "clean" if job.clean else "won, located" if job.located and job.result == "won" else job.result
    return listed(f"Week {job.week:>3}  {job_title(job)}, tier {job.tier}: {how}", money(job.pay) if job.pay else "")


def program_text(program: Program) -> str:
    doubt = {"stolen": " (stolen)", "prerelease": "" if program.tested else " (early)"}.get(program.source, "")
    return f"{content.programs()[program.name].label} {program.skill}{doubt}"


def gear_text(life: Life) -> str:
    gear = life.gear
    marks = (" (captured)" if gear.captured else "") + (" (hardened)" if gear.hardened else "")
    parts = [content.gear().decks[gear.deck].label + marks, fitting_label(gear.rig), fitting_label(gear.connection)]
    parts += [f"{card.capitalize()} card" for card in gear.cards]
    return listed(*parts, counted(gear.cores, "core") if gear.cores > 1 else "")


def skills_text(life: Life) -> str:
    return ", ".join(f"{name.capitalize()} {skill}" for name, skill in life.skills.items())


def working_text(choice: Choice) -> str:
    if (working := choice.working) is None:
        return ""
    return f"{choice.skill.capitalize()} {options.working_text(working).removeprefix('skill ')}"


def lasting(life: Life) -> list[str]:
    """What is left over from earlier jobs."""
    lines = [say("lasting", "route", steps=", ".join(life.route))] if life.route else []
    lines += [say("lasting", each.kind, system=each.system) for each in life.footholds]
    lines += [say("lasting", "grudge", who=who) for who in life.grudges]
    lines += [say("lasting", "numbed", amount=life.numbed)] if life.numbed else []
    return [*lines, say("lasting", "haven", rent=book().market.haven_rent)] if life.haven else lines


def epitaph(life: Life) -> str:
    won = len(life.past) - life.failures
    how = say("epitaphs", life.ending or "unfinished")
    return f"{life.handle}, who {how}: {counted(won, 'job')} in {counted(life.week, 'week')}, {money(life.money)}"


def standing_lines(life: Life) -> list[str]:
    heat = f"{life.heat} ({heat_text(life)})" if heat_text(life) else life.heat
    loot = f", and {money(life.goods)} of loot" if life.goods else ""
    return [
        f"{life.handle}. {chapter(life)}. Week {life.week}. {money(life.money)}{loot}",
        f"Body {life.body}. Standing {life.standing}. Heat {heat}. Failures {life.failures} of {book().most_failures}",
    ]


def morgue(life: Life, seed: str, history: Sequence[NarratedEvent]) -> Iterator[str]:
    facts = {"Seed": seed, "Dice": life.dice, "Kit": f"{life.kit}, {life.specialty}", "Skills": skills_text(life)}
    if life.programs:
        facts |= {"Gear": gear_text(life), "Programs": ", ".join(map(program_text, life.programs))}
    story = (line for told in history if told.kind == "story" for line in (*wrap(told.text, _PAGE_WIDTH), ""))
    table = (f"{name:<10}{text}" for name, text in facts.items())
    parts = epitaph(life), "", *table, "", "Jobs", *map(past_text, life.past), "", "Story", *story
    return map(printable, parts)


def news_text(told: NarratedEvent, module: Theme) -> str:
    """The text of a piece of news. Advice is given in the voice of the module's companion."""
    if told.kind != ADVICE:
        return told.text
    advice = told.text.partition(": ")[2]
    return voiced if (voiced := themes.voiced(module, advice)) != advice else f"{module.companion}: {advice}"
