"""A job in words."""

from netrunner import content
from netrunner.protocol.view import JobView


def order_text(job: JobView) -> str:
    return _filled(content.jobs()[job.kind].order, job)


def brief_text(job: JobView) -> str:
    return _filled(content.jobs()[job.kind].brief, job)


def _filled(text: str, job: JobView) -> str:
    last = job.goals[-1]
    other = last.thing if last.kind == "record" else last.system
    return text.format(label=job.prize_label, owner=job.owner, system=job.system, city=job.city, other=other)
