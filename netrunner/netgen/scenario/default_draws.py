"""Gives a scenario's system something to take, if it names a draw and holds nothing of that kind."""

from itertools import count

from attrs import evolve

from netrunner import content
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen import draws, loot
from netrunner.netgen.plan import DevicePlan, FilePlan, KeyPlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, LOGIN

_DEVICES = {"cover": "scrambler", "lever": "machinery", "shortcut": "player"}
_NOTES = 2


def fill(net: NetPlan, luck: int) -> None:
    empty = [
        (place, each) for place, each in enumerate(net.systems.values()) if each.draw and not draws.things_of(each)
    ]
    lines = net.all_lines() if empty else {}
    for place, system in empty:
        hidden = [other for other, link in lines[system.name] if link.kind == "camouflaged"]
        for thing in _things(LoggedRng(luck, ("draw", place)), net, system, hidden):
            taken = {*system.names_taken(), net.job.file}
            names = (f"{thing.name}-{number}" if number > 1 else thing.name for number in count(1))
            name = next(each for each in names if each not in taken)
            if isinstance(thing, DevicePlan):
                system.devices.append(evolve(thing, name=name))
            else:
                system.files.append(evolve(thing, name=name))


def _things(rng: LoggedRng, net: NetPlan, system: SystemPlan, hidden: list[str]) -> list[FilePlan] | list[DevicePlan]:
    """`hidden` has the far end of each of its camouflaged lines."""
    holdings, target = content.holdings(), net.job.system
    if system.draw == "mod":
        return loot.mod_choice(rng, system, draws.findable_mods(net.tier))
    if system.draw == "program":
        copy = loot.program_copy(rng, net.tier, holdings["program"], None)
        size_ms = holdings["program"].download_ms
        return [FilePlan("build", loot.label_of(copy), FLOOR, "", size_ms, program=copy, kind="program")]
    if system.draw == "cash":
        value = content.tiers()[net.tier].pay * holdings["data"].pay_percent // 100
        return [FilePlan("clients", "Client list", FLOOR, "", holdings["data"].download_ms, value=value, kind="data")]
    if system.draw == "key":
        return [_paper("memo", KeyPlan("password", target, LOGIN, _login_of(net, system), system.name))]
    if system.draw == "intel":
        return [_paper("rumour", KeyPlan("notes", target, LOGIN, "", system.name, _NOTES))]
    if system.draw == "shortcut" and hidden:
        return [_paper("directory", KeyPlan("address", hidden[0], "line", system.name, system.name))]
    kind = _DEVICES[system.draw or ""]
    name, label = content.devices()[kind].names[0]
    return [DevicePlan(name, label, kind, FLOOR, about=target if holdings[kind].about else None)]


def _paper(name: str, key: KeyPlan) -> FilePlan:
    return FilePlan(name, name.title(), FLOOR, keys=[key])


def _login_of(net: NetPlan, holder: SystemPlan) -> str:
    logins = [role for role, piece in net.target.ice.items() if piece.guards == FLOOR]
    if not logins or holder is net.target:
        problem = "the usual key, to the target's login, is of no use here. Add a file with `keys`."
        raise BadFileError(f"systems.{holder.name}.draw", problem)
    return logins[0]
