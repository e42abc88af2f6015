"""A career as lines of text. Its runs are played as any other."""

from collections.abc import Iterable, Iterator

from netrunner.content.career import book
from netrunner.protocol.actions import MAX_TEXT, RefusedError
from netrunner.protocol.career import Choice, Life
from netrunner.session import hall_of_fame
from netrunner.session.career_game import CareerGame
from netrunner.session.controller import refusal_sentence
from netrunner.text import career as words
from netrunner.text.words import counted, listed, percent
from netrunner.ui.plain import run
from netrunner.ui.plain.console import say, typed_lines
from netrunner.ui.plain.narrator import Narrator

HELP = """Type an option's number, or its text. An option keeps its number for as long as it is one.
market lists what you can buy. gear lists what you can update, fence and fit. look lists the job's options.
status tells how you stand. map tells the jobs so far. again repeats the last thing said.
explain and a word reads the codex. module and a name switches the module.
quit leaves. The career is saved after every action."""
_SHOPS = ("market", "gear")
_MOST_IN_THE_HALL = 5


def play(game: CareerGame, narrator: Narrator) -> None:
    while not game.outcome:
        if job := game.job:
            run.play(job, narrator, lambda _restarted: None)
            if not job.outcome:
                return
        elif not _between_jobs(game, narrator):
            return
    hall = hall_of_fame.lines()[:_MOST_IN_THE_HALL]
    narrator.say([*_news(game, narrator), words.epitaph(game.career.life), "Hall of fame", *hall])


def _between_jobs(game: CareerGame, narrator: Narrator) -> bool:
    """Plays until a job starts or the career ends. Returns False if the player leaves first."""
    shop = ""
    narrator.start_afresh()
    _show_turn(game, narrator, shop)
    for line in typed_lines("> "):
        word, life = line.strip().casefold() if len(line) <= MAX_TEXT else line, game.career.life
        if word == "quit":
            break
        if word in (*_SHOPS, "look"):
            shop = word if word in _SHOPS else ""
            narrator.forget_options()
            narrator.say(narrator.offer(_menu(game, shop)) or ["There is nothing there now."])
        elif word in ("help", "?"):
            narrator.say(HELP.splitlines())
        elif answer := {"status": _dossier, "map": _jobs_so_far}.get(word):
            narrator.say(answer(life))
        elif word and not narrator.answers(word) and (action := narrator.action_for(line)) and _try(game, action):
            if game.job or game.outcome:
                return True
            if game.career.life.stage != life.stage or not _menu(game, shop):
                shop = ""
                narrator.forget_options()
            _show_turn(game, narrator, shop)
    return False


def _show_turn(game: CareerGame, narrator: Narrator, shop: str) -> None:
    facts = [("", line) for line in _standing(game.career.life)]
    if any(each.group in _SHOPS for each in game.career.choices):
        facts.append(("", "Type market to buy, or gear to update, fence and fit."))
    narrator.say([*_news(game, narrator), *narrator.news_among(facts), *narrator.offer(_menu(game, shop))])


def _try(game: CareerGame, action: str) -> bool:
    try:
        game.act(action)
    except RefusedError as refusal:
        say([refusal_sentence(refusal)])
        return False
    return True


def _news(game: CareerGame, narrator: Narrator) -> Iterable[str]:
    """Leaves out a run's last step, which the run has told of."""
    return (words.news_text(told, narrator.preferences.module) for told in game.news if "week" in told.facts)


def _menu(game: CareerGame, shop: str) -> dict[str, str]:
    open_now = (each for each in game.career.choices if not each.blocked)
    return {each.text: _terms(each) for each in open_now if (each.group == shop if shop else each.group not in _SHOPS)}


def _terms(choice: Choice) -> str:
    weeks = counted(choice.weeks, "week") if choice.weeks else ""
    cost = words.money(choice.cost) if choice.cost else ""
    odds = f"{percent(choice.odds)} ({words.working_text(choice)})" if choice.working else ""
    told = " ".join([choice.effect, choice.risk]).replace("\n", " ")
    return f"{listed(choice.label, weeks, cost, odds, between='; ')}. {told}".rstrip()


def _standing(life: Life) -> Iterator[str]:
    if life.stage == "start":
        yield from (f"Handle: {life.handle}.", f"Kit: {life.kit}.", f"Specialty: {life.specialty}.")
    else:
        yield from (f"{part}." for line in words.standing_lines(life) for part in line.split(". "))
    if life.posting:
        yield f"Job: {words.job_title(life.posting)}."
        yield f"{counted(life.weeks_left, 'week')} left for legwork."
        yield from (f"You bring: {words.gain_text(each)}." for each in life.gains)


def _dossier(life: Life) -> list[str]:
    programs = ", ".join(map(words.program_text, life.programs))
    lines = [words.skills_text(life), words.gear_text(life), f"Programs: {programs}", *words.lasting(life)]
    return [*_standing(life), *(f"{line}." for line in lines if life.programs)]


def _jobs_so_far(life: Life) -> list[str]:
    return [*map(words.past_text, life.past), f"This is job {life.round + 1} of {len(book().rounds)}."]
