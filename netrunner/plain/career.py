"""A career as lines of text. Its runs are played as any other."""

from collections.abc import Iterable, Iterator

from netrunner.host import hall
from netrunner.host.careers import CareerGame
from netrunner.narration import career as words
from netrunner.narration.events import Told
from netrunner.narration.words import counted, percent, refusal_text, suggestion
from netrunner.plain import text
from netrunner.plain.lines import say, typed_lines
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Choice, Life

HELP = """Type an option's number, or its text. Type market or gear to see those options in place of the job's,
look to see how things stand, help to see this again, or quit to leave. The career is saved after every action."""
_SHOPS = ("market", "gear")
_MOST_IN_THE_HALL = 5


def play(game: CareerGame) -> None:
    print(HELP)
    while not game.outcome:
        if job := game.job:
            text.play(job, lambda _restarted: None)
            if not job.outcome:
                return
        elif not _between_jobs(game):
            return
    say(["", *_news(game), "", words.epitaph(game.career.life), "", "Hall of fame", *hall.lines()[:_MOST_IN_THE_HALL]])


def _between_jobs(game: CareerGame) -> bool:
    """Whether the player is still there."""
    shop = ""
    say(["", *_news(game), *_turn(game, shop)])
    for line in typed_lines("> "):
        word, menu = line.strip().casefold(), _menu(game, shop)
        if word == "quit":
            break
        if word in ("help", "?"):
            print(HELP, flush=True)
        elif word in (*_SHOPS, "look"):
            shop = word * (word in _SHOPS)
            say([*_dossier(game.career.life) * (not shop), *_turn(game, shop)])
        elif word.isdecimal() and word not in menu:
            say([f"There is no option with that number. Choose from 1 to {len(menu)}."])
        elif word and _try(game, menu[word].text if word in menu else line):
            if game.job or game.outcome:
                return True
            shop *= bool(_menu(game, shop))
            say(["", *_news(game), *_turn(game, shop)])
    return False


def _try(game: CareerGame, action: str) -> bool:
    try:
        game.act(action)
    except RefusedError as refusal:
        say([f"{refusal_text(refusal)} {suggestion(refusal)}".rstrip()])
        return False
    return True


def _news(game: CareerGame) -> Iterable[str]:
    """A run has told of its own last step."""
    news: list[Told] = [told for told in game.news if "week" in told.facts]
    return (told.text for told in news)


def _menu(game: CareerGame, shop: str) -> dict[str, Choice]:
    open_now = (each for each in game.career.choices if not each.blocked)
    shown = (each for each in open_now if (each.group == shop if shop else each.group not in _SHOPS))
    return {str(number): choice for number, choice in enumerate(shown, start=1)}


def _dossier(life: Life) -> list[str]:
    if not life.programs:
        return []
    programs = ", ".join(map(words.program_text, life.programs))
    lines = [words.skills_text(life), words.gear_text(life), f"Programs: {programs}", *words.lasting(life)]
    return ["", *(f"{line}." for line in lines), *map(words.past_text, life.past)]


def _turn(game: CareerGame, shop: str) -> Iterator[str]:
    life = game.career.life
    yield ""
    if life.stage == "start":
        yield f"Handle: {life.handle}. Kit: {life.kit}. Specialty: {life.specialty}."
    else:
        yield from (f"{line}." for line in words.standing_lines(life))
    if life.posting:
        yield f"Job: {words.job_title(life.posting)}, with {counted(life.weeks_left, 'week')} left for legwork."
        yield from (f"You bring: {words.gain_text(each)}." for each in life.gains)
    yield ""
    for number, choice in _menu(game, shop).items():
        terms = [counted(choice.weeks, "week")] * bool(choice.weeks) + [words.money(choice.cost)] * bool(choice.cost)
        terms += [f"{percent(choice.odds)} ({words.working_text(choice)})"] * bool(choice.working)
        told = " ".join([choice.effect, choice.risk]).replace("\n", " ")
        yield f"{number}. {choice.text}: {'; '.join([choice.label, *terms])}. {told}".rstrip()
    if any(each.group in _SHOPS for each in game.career.choices):
        yield "Type look for the job's options." if shop else "Type market to buy, or gear to update, fence and fit."
