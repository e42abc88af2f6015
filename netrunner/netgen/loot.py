"""Makes the files and devices that systems hold: each one's draw, and the odd extra."""

from netrunner import content
from netrunner.content.nets import Holding
from netrunner.core.fields import copy_fields
from netrunner.netgen import draws, keys, roster
from netrunner.netgen.plan import DevicePlan, FilePlan, NetPlan, SystemPlan
from netrunner.netgen.rng import LoggedRng
from netrunner.protocol.view import FLOOR, VAULT
from netrunner.rules.deck.components import Copy

RICHER = "richer"


def stock(rng: LoggedRng, net: NetPlan, system: SystemPlan, offer: roster.Offer) -> None:
    """Mods are left to `stock_mods`."""
    if offer.draw != "mod":
        thing = _add(rng, net, system, content.holdings()[offer.holding], offer.program)
        if isinstance(thing, FilePlan) and thing.value:
            thing.value = thing.value * (2 + system.grade) // 4 // 100 * 100
    for name, on in system.row.extras:
        holding = content.holdings()[name]
        if roster.is_of_use(net, holding) and keys.unused(net, holding.papers) and rng.at_most(f"it holds {name}", on):
            _add(rng, net, system, holding)


def stock_mods(rng: LoggedRng, net: NetPlan) -> None:
    """No mod comes twice, nor one that an opponent has."""
    taken = [each.mod for each in net.opponents]
    for system in (each for each in net.systems.values() if each.draw == "mod"):
        choice = mod_choice(rng, system, [name for name in draws.findable_mods(net.tier) if name not in taken])
        system.files[:0] = choice
        taken += [file.mod for file in choice]


def mod_choice(rng: LoggedRng, system: SystemPlan, pool: list[str]) -> list[FilePlan]:
    """Two mods, of different families."""
    rows, what = content.mods(), f"mod on {system.name}"
    first = rng.pick(what, pool)
    second = rng.pick(what, [name for name in pool if rows[name].family != rows[first].family])
    return [draws.mod_file(name, FLOOR, content.holdings()["mod"].download_ms) for name in (first, second)]


def richer_file(rng: LoggedRng, net: NetPlan) -> str:
    """The name of the target's file that is worth more than the job. It is added if there is none."""
    if not any(file.value for file in net.target.files):
        _add_file(rng, net, net.target, content.holdings()[RICHER], None).area = VAULT
    return next(file.name for file in net.target.files if file.value)


def _add(
    rng: LoggedRng, net: NetPlan, system: SystemPlan, holding: Holding, program: str | None = None
) -> FilePlan | DevicePlan:
    about = _subject(net, system, holding)
    thing: FilePlan | DevicePlan
    if holding.device:
        name, label = rng.stream.pick(content.devices()[holding.device].names)
        piece = _piece_to_stop(rng, net, system) if content.devices()[holding.device].effect == "disarm" else None
        thing = DevicePlan(
            name, label, holding.device, FLOOR, _grade(net, system), about.name if about else None, piece
        )
        system.devices.append(thing)
        return thing
    thing = _add_file(rng, net, system, holding, about)
    if holding.key and holding.draw:
        thing.grade = _grade(net, system)
    if holding.kind == "program":
        thing.program = program_copy(rng, net.tier, holding, program)
        thing.label = label_of(thing.program)
    return thing


def _grade(net: NetPlan, system: SystemPlan) -> str:
    """For a draw that takes no download. Where no ice guards it, it is harder to crack."""
    if net.tier < content.rules().verb_tiers["crack"]:
        return "confidential"
    return "restricted" if system.danger else "top-secret"


def _subject(net: NetPlan, system: SystemPlan, holding: Holding) -> SystemPlan | None:
    if holding.about == "member":
        members = (each for each in net.systems.values() if each.owner == net.target.owner and each is not net.target)
        return max(members, key=lambda each: each.grade)
    if holding.about == "line":
        far = (net.systems[link.to] for link in net.links if (link.source, link.kind) == (system.name, "camouflaged"))
        return max(far, key=lambda each: each.band or 0)
    return net.target if holding.about else None


def _piece_to_stop(rng: LoggedRng, net: NetPlan, holder: SystemPlan) -> str:
    """The threat, if the switch is its answer. Otherwise another piece that is real, no gate, and not asked after."""
    pieces, asked = net.target.ice.values(), [wire.asks for wire in net.target.wires]
    if holder.answers_threat:
        return next(piece.role for piece in pieces if piece.program == net.job.threat)
    others = (piece for piece in pieces if piece.program != net.job.threat and piece.role not in asked)
    return rng.pick("piece to stop", [piece.role for piece in others if not (piece.guards or piece.guise)])


def _add_file(rng: LoggedRng, net: NetPlan, system: SystemPlan, holding: Holding, about: SystemPlan | None) -> FilePlan:
    tier, subject = content.tiers()[net.tier], about or system
    key = keys.key_of(net, system, holding, subject)
    paper = keys.write(rng, net, system, holding.papers, key, subject)
    file = copy_fields(
        FilePlan,
        holding,
        **paper._asdict(),
        area=FLOOR,
        keys=[key] if key else [],
        value=tier.pay * holding.pay_percent // 100,
        state="deleted" if holding.deleted else "intact",
        cipher=0 if holding.cipher_edge is None else tier.complexity + holding.cipher_edge,
        addresses=(about.name,) if about and not key else (),
    )
    system.files.append(file)
    return file


def label_of(copy: Copy) -> str:
    label = f"{content.programs()[copy.program].label} {copy.skill}"
    return f"{label}, prerelease" if copy.age_months < 0 else label


def program_copy(rng: LoggedRng, tier: int, holding: Holding, name: str | None) -> Copy:
    """Unless it is named, one that kits pack. The more of them do, the likelier it is."""
    row, programs = content.tiers()[tier], content.programs()
    packed = [each for kit in content.kits().values() for each in kit.pack(tier) if programs[each].tier <= tier]
    name = name or rng.pick("program", [each for each in packed if programs[each].side == "decker"])
    skill = row.program_skill + programs[name].skill_shift + holding.program_edge
    age_months = content.rules().prerelease_months if rng.at_most("prerelease", holding.prerelease_on) else 0
    return Copy(name, min(skill, programs[name].skill_cap or skill), age_months, found=True)
