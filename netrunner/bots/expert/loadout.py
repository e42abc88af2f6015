"""Which programs to carry."""

from netrunner.bots.situation import Situation

# A small job has few Severs and no secure login, which leaves room to tidy up afterwards.
_SMALL_JOB = ("recon", "webster", "misdirection", "corrode", "promote", "silence", "erase", "skeleton-key-i")
_LARGE_JOB = (
    *("recon", "webster", "misdirection", "corrode", "shield", "stealth", "silence", "erase"),
    *("disguise", "promote", "skeleton-key-i", "crumble"),
)


def edit_slots(now: Situation) -> str | None:
    deck = now.view.deck
    if now.view.clock_ms:
        return None
    ranking = (*_SMALL_JOB, *_LARGE_JOB) if now.view.job.tier == 1 else _LARGE_JOB
    owned = [slot.program for slot in deck.programs]
    wanted = [program for program in dict.fromkeys(ranking) if program in owned][: deck.slots]
    missing = [program for program in wanted if now.skill(program) is None]
    if not missing:
        return None
    unwanted = (program for program in owned if program not in wanted and now.skill(program) is not None)
    return now.can(f"load {missing[0]}") or f"unload {next(unwanted)}"
