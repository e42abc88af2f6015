"""A small net for each kind of job. The target is always `lab`, beyond `step-1`."""

from attrs import evolve

from netrunner import content
from tests.scenes import Table, add_device, add_file, add_keeper, add_office, add_rival, guarded_net, leave_key

NETS = {}


def stages(build):
    NETS[build.__name__.removesuffix("_net")] = build
    return build


def _net(kind, *parts, prize=None):
    net = guarded_net(*parts)
    net.job.kind = kind
    net.target.files = [evolve(net.prize, **prize)] if prize else []
    return net


@stages
def steal_net(*parts):
    return guarded_net(*parts)


def sealed_net(cipher, pad=False):
    return _net("steal", prize={"cipher": cipher, "pad": pad, "download_ms": 1000})


@stages
def divert_net(*parts):
    net = _net("divert", *parts, prize={"kind": "commodity", "download_ms": 1000})
    net.job.fence = add_office(net, "fence", kind="pirate-board").name
    return net


@stages
def forge_net(*parts):
    return _net("forge", *parts, prize={"kind": "record", "edits": ("alter",)})


@stages
def scrub_net(*parts):
    record = {"kind": "record", "edits": ("wipe", "delete"), "download_ms": 2000}
    net = _net("scrub", *parts, prize=record)
    add_file(add_office(net, "mirror"), "prize-copy", **record)
    net.job.mirror = "mirror"
    return net


@stages
def plant_net(*parts):
    return _net("plant", *parts)


@stages
def crash_net(*parts):
    return _net("crash", *parts)


@stages
def overwatch_net(*parts):
    net = _net("overwatch", *parts)
    for name, area, after_ms in (("door", "floor", 0), ("camera", "floor", 4000), ("turret", "vault", 8000)):
        add_device(net.target, name, area=area)
        net.job.cues.append(("lab", name, after_ms))
    return net


@stages
def wiretap_net(*parts):
    net = _net("wiretap", *parts)
    net.job.subscriber = add_office(net, "caller").name
    net.target.kind, net.target.subscribers = "telco", ["caller"]
    return net


@stages
def unmask_net(*parts):
    net = _net("unmask", *parts)
    add_file(net.target, "ledgers", "vault", download_ms=4000)
    return add_rival(net, "ledgers")


@stages
def liberate_net(*parts):
    return add_keeper(_net("liberate", *parts), "free-ai")


def crowded(job):
    """A seat in a job's net with one of everything in it. It is strong, and carries every program."""
    net = NETS[job]("alarm", "safety-net", "doorbell")
    add_keeper(net).target.subscribers = net.target.subscribers or ["annex"]
    net.target.kind, net.job.backup = "telco", "annex"
    annex = add_office(net, "annex", beyond="lab", owner="Mark", trusts=["step-1"], lines=1, busy_percent=50)
    annex.ice["front-door"].lock = "voice"
    add_office(net, "modems", kind="outdial")
    add_office(net, "haven", kind="data-haven")
    leave_key(net, "profile", opens="", system="annex")
    if net.prize:
        net.job.twist, net.job.briefed = "false-briefing", "modems"
    for system in (net.target, net.systems["step-1"]):
        add_file(system, "bonds", kind="commodity", download_ms=200, value=900, grade="restricted")
        add_file(system, "case", kind="record", download_ms=400, edits=("alter", "delete", "wipe"), raid_ms=6000)
        add_file(system, "hole", kind="exploit", download_ms=200, exploit=2, grade="no-such-file")
        add_file(system, f"stash-{system.name}", download_ms=200, value=500, cipher=2, state="deleted")
        add_device(system, "probe", "diagnostic")
    return Table(
        net, "3d6", skill=18, hacking=18, carry=[name for name, row in content.programs().items() if row.carried_from]
    )
