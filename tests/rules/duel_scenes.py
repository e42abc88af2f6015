"""As `program_scenes`, for the programs that are run at somebody, and for drones.

A keeper has skill 13 and a Phase of 400 ms, and comes 8 s after the login is opened. A rival has Hacking 14.
"""

from netrunner.netgen.topology import join
from netrunner.rules.deck.components import Decker
from tests.rules.deck.program_scenes import alarmed_sever, listed_in, unplugged
from tests.rules.jobs.job_nets import divert_net, unmask_net
from tests.rules.opponents.staging import contested, kept, rigged, wait_till
from tests.scenes import FIGHTS, add_office, guarded_net, trapped_net

SCENES = {}
scene = listed_in(SCENES)


def taking(download_ms, net):
    net.prize.download_ms = download_ms
    return net


def standing_ground(table, *moves):
    """Takes one of `moves` whenever it can while the download runs."""
    while table.view.tasks and not table.run.outcome:
        table.act(next(filter(table.offers, moves), "wait"))
    return table.play_through()


def against_a_hunter(deal, program, body=10):
    """He takes a point of Body every 2 s, and the download would just outlast you."""
    net = taking(32_000, kept(temper="hunter"))
    table = deal(net, "shield", skills={"shield": 30}, specialty="power", complexity=4)
    rigged(table, "sysop", Decker, body=body).act("run shield")
    return standing_ground(table.downloading(), f"run {program} sysop")


def at_the_drop(table):
    table.act("go step-1")
    return wait_till(table, lambda: table.coming("handover"))


def robbing(table, program):
    """On his guard, he is too good for you."""
    return unplugged(at_the_drop(table).attempt(f"run {program} rival", "rob rival"))


@scene
def sever(deal):
    return standing_ground(deal(taking(14_000, kept())).downloading(), "run sever sysop")


@scene
def trace(deal):
    table = at_the_drop(deal(unmask_net())).attempt("run trace rival")
    return unplugged(table.wait_until(table.now + 3000))


@scene
def snare(deal):
    return robbing(deal(contested(), hacking=16), "snare")


@scene
def confuse(deal):
    """With no dice, Wits of 11 or more always hold."""
    return robbing(rigged(deal(contested(), hacking=16), "rival", Decker, wits=10), "confuse")


@scene
def flatline(deal):
    """With no dice, its three surges take 9."""
    return against_a_hunter(deal, "flatline", body=9)


@scene
def shocker(deal):
    return against_a_hunter(deal, "shocker")


@scene
def mindwipe(deal):
    return against_a_hunter(deal, "mindwipe")


@scene
def nerve_burn(deal):
    return against_a_hunter(deal, "nerve-burn")


@scene
def derez(deal):
    return deal(guarded_net("datalock")).play_through("run derez datalock")


@scene
def burnout(deal):
    """A slower system has a slower Trace."""
    net = taking(4500, trapped_net("trace"))
    net.target.phase_ms = 1500
    return deal(net).at_login().attempt("run burnout lab").play_through()


@scene
def sprint(deal):
    """He finds you on the main floor, and your Shield stands two of his Severs."""
    table = deal(taking(13_000, kept()), "shield").attempt("run sprint", "run shield").downloading()
    table.act("go floor")
    table.wait_for("seen")
    table.act("go control")
    return table.play_through()


@scene
def tracker(deal):
    """The lab is behind one of two offices, and a rival has gone ahead."""
    net = contested(own_job=True)
    net.links.pop()
    for name in ("wrong", "right"):
        add_office(net, name)
    net.links[-2].hops = 4
    join(net, "right", "lab")
    table = deal(net).enter("step-1").wait_until(FIGHTS.rival_starts_ms + 3000).attempt("run tracker")
    if not any(system.name == "lab" for system in table.view.systems):
        table.enter("wrong", "step-1")
    return table.enter("right").play_through()


@scene
def scout(deal):
    """Its Recon finds the Alarm that your own look would miss."""
    table = deal(alarmed_sever(), "silence", looks=5).attempt("run scout").wait_until(2000)
    return table.play_through("run silence alarm")


@scene
def decoy(deal):
    table = deal(taking(12_000, kept())).downloading().wait_until(8000)
    return standing_ground(table, "run decoy login")


@scene
def courier(deal):
    """You stay in the vault for longer than the owner takes to recall the prize."""
    table = deal(divert_net()).enter("step-1", "fence", "step-1").in_vault().attempt("lift prize", "run courier fence")
    table.wait_until(table.now + 13_000).enter("step-1", "fence").attempt("deliver fence")
    return unplugged(table)


@scene
def sentry(deal):
    """The sysop stops to deal with it, and the download ends meanwhile."""
    table = deal(taking(11_500, kept())).downloading().wait_until(8000)
    table.act("go floor")
    table.act(*filter(table.offers, ["run sentry"]), "go vault")
    return table.play_through()
