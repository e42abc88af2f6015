"""The `random` bot: any action that is open, except that it unplugs only with the objective done."""

from netrunner.ai.bots.playing import Play
from netrunner.core.luck import Stream, seed_key
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View


def bot(seed: str) -> Play:
    stream = Stream(seed_key(seed), "random bot")

    def play(view: View, options: Menu) -> str:
        allowed = [each.text for each in options if not each.blocked and (view.job.done or each.text != "jack out")]
        return stream.pick(allowed)

    return play
