"""The view is the wall: whatever the player has not learned can change, and nothing shown changes with it."""

import random
from itertools import islice

import pytest
from hypothesis import Phase, given, settings

from netrunner.ai.run import Run
from netrunner.core.ecs import ROOT
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.minds import Memory
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.detection import traces
from netrunner.rules.detection.components import Log, LogEntry, Tracing
from netrunner.rules.files import draws
from netrunner.rules.files.components import Device, File
from netrunner.rules.ice.components import Condition, Fake, FalsePieces, Gate, Ice, Wire, Wiring
from netrunner.rules.jobs.components import Job, Mirrored, Misled
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Line, Link, Place, System
from netrunner.rules.opponents import contacts, sides
from netrunner.rules.opponents.components import Contacts, Mind
from netrunner.rules.state import State
from netrunner.rules.turns.components import Luck
from tests.rules.jobs.job_nets import NETS
from tests.rules.wandering import open_texts, rummaged, run_options, wander, wander_from
from tests.scenes import Table, guarded_net, trapped_net

PROBES = (
    *(f"run {program} {name}" for program in ("corrode", "recon") for name in ("alarm", "trace", "password-2")),
    *("go vault", "go logs", "read memo", "download", "unlock", "disable alarm", "run erase", "search", "tailgate"),
    *("run silence alarm-2", "run corrode bluff", "run recon sever", "run loop", "hack", "struggle"),
    *("crack hole", "recover", "switch probe", "dial annex", "tap annex", "run crash lab", "wipe prize", "lift prize"),
)


def with_other_secrets(world):
    other, player = world.copy(), world.get(ROOT, Job).player
    other.update(ROOT, Luck, key=world.get(ROOT, Luck).key + 1)
    other.update(ROOT, Job, backup=None)
    line = world.get(player, Line).systems
    for system, _ in world.each(System):
        known = dossiers.find_dossier(world, player, system) or Dossier(system, "denied")
        change_system(other, known)
        change_things(other, known)
        for piece in world.get(system, Contents).ice:
            change_ice(other, piece, known.sighting(piece), in_sight=system in line)
        add_ice(other, known)
    for entity, _ in world.each(Mind):
        if not contacts.is_in_sight(world, player, entity) and not sides.are_allies(world, player, entity):
            change_opponent(other, entity)
    # The player's own Trace reports how far it has to go.
    traced = [system for _, tracing in world.each(Tracing) for system in tracing.path]
    for link, wire in world.each(Link):
        if link not in world.get(player, KnownMap).links and not all(end in traced for end in wire.ends):
            other.update(link, Link, hops=9, kind="dedicated", delay=7)
    if misled := world.find(ROOT, Misled):
        other.update(ROOT, Job, target=misled.system, twist=None)
    return other


def change_opponent(world, opponent):
    world.update(opponent, Decker, hacking=1, body=1)
    world.put(opponent, Mind(Memory("flee")), Loadout(()), Contacts())
    if world.has(opponent, Place):
        world.update(opponent, Place, area="logs")


def change_system(world, known):
    system, login = known.system, known.sighting(access.login_of(world, known.system))
    if not known.surveyed:
        world.update(system, System, ice_age_months=30, tuning="pirated", cores=5, hardened=True)
        world.update(system, System, complexity=9, phase_ms=77, areas=(world.get(system, System).areas[0], "logs"))
    if not known.visited:
        world.update(system, System, staff_offset_ms=33)
    if not known.looked_up:
        world.update(system, System, subscribers=())
    if not known.trust_known:
        world.update(system, System, trusts=(), trusted_only=True)
    # With no login to measure, a survey gives the skill.
    is_public = world.get(system, System).security == "public"
    if not (known.surveyed if is_public else login and login.measured):
        world.update(system, System, ice_skill=30)
    if world.has(system, Log):
        # He knows what his own entries cost him.
        lines = (*world.get(system, Log).entries, *(LogEntry(world.get(ROOT, Job).player, "floor", 0),) * 9)
        world.update(system, Log, entries=lines, unaudited=True, erased=lines)
        # The forecast of a Trace says whether a cleaned log will stop it.
        if all(system not in traces.steps_ahead(tracing) for _, tracing in world.each(Tracing)):
            world.update(system, Log, cleaned_ms=queries.now_ms(world))
        if not known.visited:
            world.update(system, Log, area="logs", printed=True)


def change_things(world, known):
    system = known.system
    # What a draw gives shows from outside.
    for file in (each for each in world.get(system, Contents).files if not draws.is_drawn(world, each)):
        note = next((note for note in known.files if note.file == file), None)
        # What can be downloaded is described in the listing.
        if note is None and not is_in_the_job(world, file):
            world.update(file, File, value=1, grade="top-secret", cipher=9, kind="commodity")
        if note is None or not (note.read or world.get(file, File).download_ms):
            world.update(file, File, text="Changed.", keys=(), clues=(), addresses=())
    for device in world.get(system, Contents).devices:
        if device not in known.devices and not draws.is_drawn(world, device):
            world.update(device, Device, kind="turret", grade="top-secret", about=system)


def is_in_the_job(world, file):
    return world.get(file, File).prize or world.find(ROOT, Mirrored) == Mirrored(file)


def change_ice(world, piece, seen, *, in_sight):
    gate = world.find(piece, Gate)
    if not (seen and seen.measured):
        world.update(piece, Ice, skill=30)
    if not (seen and seen.mapped):
        world.put(piece, Wiring((*world.get(piece, Wiring).wires, Wire("miss", order="shut-down"))))
        if gate and gate.file:
            world.update(piece, Gate, integral=not gate.integral)
    if not (seen and (seen.studied or seen.unmasked)) and queries.program_of(world, piece).effect and not gate:
        swap_real_and_fake(world, piece)
    # A wall across a line shows from both of its ends.
    if not (seen and (in_sight or (gate and gate.link))):
        world.put(piece, Condition("running" if queries.is_stopped(world, piece) else "dead"))


def swap_real_and_fake(world, piece):
    if world.has(piece, Fake):
        world.remove(piece, Fake)
    else:
        world.put(piece, Fake())


def add_ice(world, known):
    # One who has read a Regenerate knows the length of its cycle.
    if not any(each.mapped and world.get(each.ice, Ice).program == "regenerate" for each in known.ice):
        extra = world.spawn(Ice(known.system, "floor", "alarm", 12), Condition(), Wiring())
        world.update(known.system, Contents, ice=(extra, *world.get(known.system, Contents).ice))


def refusal(run, text):
    try:
        run.options_at("normal", after=text)
    except RefusedError as refused:
        return refused.code, refused.reason, refused.candidates
    return None


def all_that_shows(run):
    moves = [text for text in open_texts(run.options) if text.startswith("go ")]
    return {
        "view": run.view,
        "options": run.options,
        **{move: run.options_at("careful", after=move) for move in moves},
        **{text: refusal(run, text) for probe in PROBES for text in (probe, *(f"{go} + {probe}" for go in moves[-1:]))},
    }


@settings(max_examples=8, phases=[Phase.generate])
@given(run_options)
def test_changing_every_secret_changes_no_view_option_or_refusal(options):
    for run, _ in islice(wander(options, 120), 0, None, 9):
        assert all_that_shows(Run(State(with_other_secrets(run.world)))) == all_that_shows(run)


@pytest.mark.parametrize("job", NETS)
def test_nor_does_it_deep_inside_any_job(job):
    for run, _ in rummaged(job)[:130:13]:
        assert all_that_shows(Run(State(with_other_secrets(run.world)))) == all_that_shows(run)


@pytest.mark.parametrize("dice", ["3d6", "d10", "none"])
def test_nor_does_it_among_bluffs_and_false_pieces(dice):
    net = guarded_net("scarecrow", "hall-of-mirrors", "boogeyman", "fog", "nurse", "bailout")
    table = Table(net, dice, skills={"recon": 12, "loop": 12}).at_login()
    lies = [lie for _, liar in table.run.world.each(FalsePieces) for lie in liar.pieces]
    assert any(dossiers.sighting_of(table.run.world, table.run.world.get(ROOT, Job).player, lie) for lie in lies)
    for run, _ in islice(wander_from(table.run, ("home", "step-1", "lab"), random.Random(dice), 40), 0, None, 3):
        assert all_that_shows(Run(State(with_other_secrets(run.world)))) == all_that_shows(run)


@pytest.mark.parametrize("guise", ["alarm", "trace", "sever", "black-ice"])
@pytest.mark.parametrize("dice", ["3d6", "none"])
def test_a_bluff_plays_just_as_the_real_thing_until_the_blow_should_land(guise, dice):
    real = Table(trapped_net(guise, on="front-door"), dice, skill=30).downloading()
    fake = Table(trapped_net("bluff", on="front-door", guise=guise), dice, skill=30).downloading()
    turns = 0
    while "unmasked" not in fake.kinds:
        assert (real.events, all_that_shows(real.run)) == (fake.events, all_that_shows(fake.run))
        shown = dict(real.coming("surge") or real.coming("launch"))
        real.act("wait")
        fake.act("wait")
        turns += 1
    assert turns > 1
    assert fake.times("unmasked") == [shown[guise]]
