"""The people and firms in a career's story, chosen by its seed."""

from functools import lru_cache

from attrs import asdict, frozen

from netrunner import content
from netrunner.content.career import book
from netrunner.core.luck import Stream
from netrunner.protocol.career import Life
from netrunner.text.career import say, texts

_OWNERS, _FIXERS, _RIVALS = 5, 3, 2


@frozen
class Characters:
    patron: str
    """The firm behind the jobs."""
    keeper: str
    """The firm that holds the AI."""
    owners: tuple[str, ...]
    """The other firms, which come back as targets from job to job."""
    fixers: tuple[str, ...]
    traitor: str
    rivals: tuple[str, ...]
    partner: str
    ai: str
    want: str
    handles: tuple[str, ...]

    def say(self, life: Life, section: str, key: str, **facts: object) -> str:
        return say(section, key, **{**asdict(self), "handle": life.handle, "fixer": self.fixers[0], **facts})


@lru_cache(maxsize=8)
def characters_of(key: int) -> Characters:
    stream, pools = Stream(key, "career", "cast"), content.opponents().pools
    patron, keeper, *owners = (label for _, label in stream.shuffled(content.names().owners))
    traitor, partner, *rivals = stream.shuffled(pools["rivals"].names)
    return Characters(
        patron=patron,
        keeper=keeper,
        owners=tuple(owners[:_OWNERS]),
        fixers=tuple(stream.shuffled(book().fixers)[:_FIXERS]),
        traitor=traitor,
        rivals=tuple(rivals[:_RIVALS]),
        partner=partner,
        ai=stream.pick(pools["free"].names),
        want=say("wants", stream.pick(list(texts()["wants"])), keeper=keeper),
        handles=tuple(stream.shuffled(book().handles)[:3]),
    )
